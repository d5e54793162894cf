local audio = require("sandbox.audio")
local file = assets.soft("modules/second.wav")
local drone = game:open(Level):spawn(Actor)
local hum = audio.play(drone, file:load(), { loop = true, pitch = 2 })
game:step(45)
gc.collect()
print(hum:is_playing(), hum:position()) --> true	0.5
print(gc.why(file:get()):find("sound audio.play") ~= nil) --> true
drone:destroy()
drone = nil
gc.collect()
print(hum:is_playing(), file:is_valid()) --> false	false
hum:resume()
print(hum:is_playing()) --> false

local once = audio.play(game, file:load(), { from = 0.5 })
game:step(29)
print(once:is_playing()) --> true
game:step()
gc.collect()
print(once:is_playing(), file:is_valid()) --> false	false
