local Body = require("arena.actors.body")
local Burst = require("arena.actors.burst")
local geometry = require("arena.geometry")

---@class Bullet: Body
---@field shooter? Body
---@field hits "player"|"enemy"
local Bullet = Body:extend("Bullet", { look = "bullet", hits = "enemy", seconds = 2.5 })

-- The shooter can die while its bullet flies. A plain field would keep it as a zombie.
Bullet:property("shooter")

---@param shooter Body
---@param angle number
---@param round { speed: number, radius: number, color: number[], hits: string }
---@return Bullet
function Bullet.fire(shooter, angle, round)
  local x, y = geometry.ahead(shooter, angle, shooter.radius)
  return shooter.world:spawn(Bullet, {
    x = x, y = y, angle = angle, shooter = shooter,
    speed = round.speed, radius = round.radius, color = round.color, hits = round.hits,
  })
end

function Bullet:begin_play()
  self.mover = self:add_component(Mover)
  self:shove(self.angle, self.speed)
  self:add_component(Collider, { radius = self.radius, layer = "bullet", mask = { self.hits, "wall" } })
  self:listen(self, "overlap", self.on_overlap)
  self:after(self.seconds, self.destroy)
end

function Bullet:tick()
  if self:confine() then self:shatter() end
end

function Bullet:on_overlap(other)
  if other.hurt then
    other:shove(self.angle, 70)
    other:hurt(1, is_valid(self.shooter) and self.shooter or nil)
  end
  self:shatter()
end

function Bullet:shatter()
  Burst.spark(self)
  self:destroy()
end

return Bullet
