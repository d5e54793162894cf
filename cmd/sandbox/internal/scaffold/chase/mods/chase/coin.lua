---@class Coin: Actor
local Coin = Actor:extend("Coin", { color = { 1, 0.85, 0.25 } })

function Coin:init()
  self.shape = self:add_component(Shape, { radius = 9, color = self.color })
  self:add_component(Collider, { radius = 14 })
end

function Coin:tick()
  self.shape.radius = 9 + 1.5 * math.sin(game.time * 6)
end

return Coin
