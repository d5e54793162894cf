local Burst = require("chase.burst")
local Coin = require("chase.coin")
local Seeker = require("chase.seeker")

---@class Player: Actor
local Player = Actor:extend("Player", { radius = 13, color = { 0.3, 0.85, 1 } })

function Player:init()
  self.mover = self:add_component(Mover, { drag = 8 })
  self:add_component(Shape, { radius = self.radius, color = self.color })
  self:add_component(Collider, { radius = self.radius })
  self:listen(self, "overlap", self.touch)
end

---@param held boolean
local function one_if(held) return held and 1 or 0 end

function Player:tick(dt)
  local right = one_if(input.is_down("right", "d")) - one_if(input.is_down("left", "a"))
  local down = one_if(input.is_down("down", "s")) - one_if(input.is_down("up", "w"))
  local push = mod.settings.player_speed * self.mover.drag * dt / math.max(1, math.sqrt(right ^ 2 + down ^ 2))
  self.mover.vx, self.mover.vy = self.mover.vx + right * push, self.mover.vy + down * push

  local width, height = gfx.size()
  self.x = math.max(self.radius, math.min(self.x, width - self.radius))
  self.y = math.max(self.radius, math.min(self.y, height - self.radius))
end

---@param other Actor
function Player:touch(other)
  if other:is_a(Coin) then
    game:emit("scored", 1)
    Burst.replace(other)
  elseif other:is_a(Seeker) then
    game:emit("player_caught", other)
    Burst.replace(self)
  end
end

return Player
