local audio = require("sandbox.audio")
local Stage = Level:extend("Stage")
function Stage:begin_play() audio.play_music(self.music, { fade = 1 }) end
local Meadow = Stage:extend("Meadow", { music = assets.hard("modules/long.ogg") })
local Cave = Stage:extend("Cave", { music = assets.hard("modules/tone.mp3") })

game:open(Meadow)
local day = audio.music()
print(Meadow.music.duration, Meadow.music.bytes < 30000) --> 20	true
game:step(120)
game:open(Meadow)
print(audio.music() == day, day:position(), day:volume()) --> true	2	1
day:seek(19.5)
game:open(Cave)
game:step(45)
print(("%.2f %.2f %.2f"):format(day:position(), day:volume(), audio.music():volume())) --> 0.25 0.25 0.75
game:step(15)
print(day:is_playing(), audio.music():is_playing()) --> false	true
audio.stop_music()
print(audio.music()) --> nil
