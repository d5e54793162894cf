-- Sparks and explosions. They copy what they need from their source, and do not hold it.
local Body = require("arena.actors.body")
local Sounds = require("arena.sounds")

---@class Burst: Body
local Burst = Body:extend("Burst", { look = "burst", z = 3, seconds = 0.5, charge = 0 })

local function spawn(source, radius, seconds)
  source.world:spawn(Burst, {
    x = source.x, y = source.y, angle = source.angle, color = source.color, radius = radius, seconds = seconds,
  })
end

---@param source Body
function Burst.spark(source)
  spawn(source, 16, 0.2)
end

---@param source Body
---@param radius number
function Burst.explode(source, radius)
  spawn(source, radius, 0.3 + radius / 200)
  Sounds.play(source.world, "blast")
end

function Burst:tick()
  self.charge = self:age() / self.seconds
  if self.charge >= 1 then self:destroy() end
end

return Burst
