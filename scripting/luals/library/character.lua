---@meta sandbox.character
-- ```lua
-- local world = game:open(Level)
-- world:spawn(Actor, { y = 100 }):add_component(require("sandbox.solid"), { w = 400, h = 20 })
-- local body = world:spawn(Actor):add_component(require("sandbox.character"), { w = 12, h = 16 })
-- game:step(60)
-- print(body:is_on_floor()) --> true
-- ```
--
-- A character's events fire on its actor once everything in the world has moved, and only while both actors are live.

---Moves its actor as an upright box that falls, and slides along solids and tiles. An actor can have one. It moves
---after the world's ticks, movers and rigid bodies. No speed takes it through a wall, and if it is put a little way
---inside one it steps out. It fires "bump", "jumped" and "crushed" on the actor.
---@class Character: Component
---@field w? number The box's width. With no size it takes that of the actor's first collider, or else of its first shape or sprite.
---@field h? number The box's height.
---@field radius? number Half the side of a square box.
---@field vx number Its speed to the right and downwards, in units a second. Hitting something takes away the speed towards it. Default: 0.
---@field vy number Its speed to the right and downwards, in units a second. Hitting something takes away the speed towards it. Default: 0.
---@field gravity number What each second adds to vy. Use 0 for a game that is seen from above. Default: 980.
---@field max_fall? number The most that gravity brings vy to.
---@field bounce number The share of its speed that it keeps when it hits something, from 0 to 1. With 1 and no gravity, it patrols between two walls. Default: 0.
---@field jump_grace number A jump still counts this many seconds after leaving a ledge, or before landing. Default: 0.1.
---@field mask? sandbox.Layers The layers that stop it; by default all.
local Character = {}

---Jumps if it is on a floor or has just left one. Otherwise it jumps if it lands within jump_grace.
---@param speed number The speed upwards.
---@return boolean jumped Whether it jumped at once.
function Character:jump(speed) end

---Falls through the one-way floor that it is on.
---@return boolean dropped False if it is on no such floor.
function Character:drop_through() end

---Whether it stands on something.
---@return boolean
function Character:is_on_floor() end

---Whether it hit something above it in the last frame.
---@return boolean
function Character:is_on_ceiling() end

---Whether its floor ends just ahead of it, in the direction of vx.
---@return boolean
function Character:is_at_ledge() end

---The actor whose solid or tiles it stands on.
---@return Actor?
function Character:floor() end

---What it pushed against sideways in the last frame.
---@return Actor? wall
---@return integer? side 1 for a wall on its right, and -1 on its left.
function Character:wall() end

return Character
