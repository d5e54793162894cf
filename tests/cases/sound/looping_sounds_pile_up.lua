local audio = require("sandbox.audio")
local hum = assets.soft("modules/second.wav"):load()
local Car = Actor:extend("Car")
function Car:begin_play()
  self:every(1, function()
    audio.play(self, hum, { loop = true }) --! pile-up sound
  end)
end
game:open(Level):spawn(Car)
game:step(600)
