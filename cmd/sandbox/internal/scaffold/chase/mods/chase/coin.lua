local audio = require("sandbox.audio")

-- A hard reference loads with the class's first object, and then reads as the asset.
---@class Coin: Actor
local Coin = Actor:extend("Coin", {
  color = { 1, 0.85, 0.25 }, image = assets.hard("coin.png"), chime = assets.hard("coin.wav"),
})

function Coin:init()
  self.sprite = self:add_component(Sprite, { image = self.image })
  self:add_component(Collider, { radius = 14 })
end

function Coin:tick()
  self.sprite.scale = 2.4 + 0.3 * math.sin(game.time * 6)
end

function Coin:end_play(reason)
  if reason == "destroyed" then audio.play(game, self.chime) end -- As the game's, it outlasts the coin.
end

return Coin
