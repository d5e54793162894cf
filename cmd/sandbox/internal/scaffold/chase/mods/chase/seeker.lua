-- Flies at the player, but turns slowly.
local Burst = require("chase.burst")

---@class Seeker: Actor
---@field target? WeakRef<Player>
local Seeker = Actor:extend("Seeker", { color = { 1, 0.35, 0.4 } })

function Seeker:init()
  self.mover = self:add_component(Mover, { drag = 1.2 })
  self:add_component(Collider, { radius = 12 })
  self:listen(self, "overlap", self.touch)
end

function Seeker:tick(dt)
  local player = self.target and self.target:get() -- nil from the moment that the player is destroyed
  if not player then return end
  self.angle = math.atan2(player.y - self.y, player.x - self.x)
  local push = mod.settings.seeker_speed * self.mover.drag * dt
  self.mover.vx = self.mover.vx + math.cos(self.angle) * push
  self.mover.vy = self.mover.vy + math.sin(self.angle) * push
end

---@param other Actor
function Seeker:touch(other)
  if not other:is_a(Seeker) then return end
  if is_valid(self.target) then game:emit("scored", 3) end
  Burst.replace(other)
  Burst.replace(self)
end

function Seeker:draw()
  gfx.translate(self.x, self.y)
  gfx.rotate(self.angle)
  gfx.set_color(self.color)
  gfx.polygon("fill", 17, 0, -11, 12, -11, -12)
end

return Seeker
