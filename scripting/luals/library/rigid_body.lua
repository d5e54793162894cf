---@meta sandbox.rigid_body
-- ```lua
-- local ball = game:open(Level):spawn(Actor)
-- local body = ball:add_component(require("sandbox.rigid_body"), { radius = 8, gravity = 0, mass = 2 })
-- body:apply_impulse(100, 0)
-- print(body.vx) --> 50
-- ```
--
-- Bodies move after their world's ticks and movers, and before its characters. A change to the actor's place, or to a
-- field of the body, takes effect in the next frame. A body whose place or speed is not a finite number is left out
-- until it is.

---Moves and turns its actor as a body that collides with other bodies, solids and tiles. An actor can have one. It
---fires "bump" on the actor after all bodies have moved, so a handler may destroy or spawn anything.
---@class RigidBody: Component
---@field type "dynamic"|"kinematic"|"static" Forces move a "dynamic" body, the default. A "static" one stays put. A "kinematic" one goes where its speed or your script takes it, and pushes dynamic ones.
---@field radius? number A circle's radius. With no size it takes that of the actor's collider, shape or sprite.
---@field w? number A rectangle's size.
---@field h? number A rectangle's size.
---@field points? number[] `{ x1, y1, x2, y2, ... }`: 3 to 8 corners of a convex polygon, from the actor.
---@field vx number Its speed to the right and downwards, in units a second. It moves at most 64 units in a frame. Default: 0.
---@field vy number Its speed to the right and downwards, in units a second. It moves at most 64 units in a frame. Default: 0.
---@field spin number How fast it turns clockwise, in radians a second. Default: 0.
---@field mass number Above 0, whatever its size. Default: 1.
---@field friction number 0 is ice, and 1 is rubber. Two that touch use the geometric mean of their frictions, and the higher bounce. Default: 0.5, as for solids and tiles.
---@field bounce number The share of its speed that it keeps when it hits something, from 0 to 1. Default: 0.
---@field gravity number What each second adds to vy. Default: 980.
---@field drag number Slows it, as a mover's drag does. Default: 0.
---@field spin_drag number Slows its spin in the same way. Default: 0.
---@field fixed_rotation boolean Whether it never turns. Default: `false`.
---@field bullet boolean Whether it is kept from passing through other dynamic bodies, however fast it is. No body passes through a wall. Default: `false`.
---@field layer sandbox.Layers What it is. Default: 1.
---@field mask? sandbox.Layers What it collides with; by default all. Two collide if each has the other in its mask.
local RigidBody = {}

---Changes its velocity at once, by the impulse divided by its mass.
---@param x number The impulse to the right.
---@param y number The impulse downwards.
---@param at_x? number The x of the place in the world where it acts; by default the body's centre.
---@param at_y? number The y of that place.
function RigidBody:apply_impulse(x, y, at_x, at_y) end

---Pushes it during this frame, unless its world is paused. A force equal to its mass adds one unit a second to its speed each second.
---@param x number The force to the right.
---@param y number The force downwards.
---@param at_x? number The x of the place in the world where it acts; by default the body's centre.
---@param at_y? number The y of that place.
function RigidBody:apply_force(x, y, at_x, at_y) end

---Turns it clockwise during this frame.
---@param torque number A force times its distance from the centre.
function RigidBody:apply_torque(torque) end

---The actors whose bodies, solids or tiles it touches, in spawn order.
---@generic T: Actor
---@param class T Only those of this class.
---@return T[]
---@overload fun(self: RigidBody): Actor[]
function RigidBody:touching(class) end

return RigidBody
