local audio, beep = require("sandbox.audio"), assets.soft("modules/second.wav"):load()
local function problem(...) print((select(2, pcall(...)):match("%((.*)%)$"))) end
problem(audio.play, beep) --> the sound's owner expected, got Asset "modules/second.wav"; write audio.play(self, sound), or audio.play(game, sound)
problem(audio.play, game, beep, { pitch = 0 }) --> a finite pitch above 0 expected, got 0
problem(audio.play_music, beep, { looping = true }) --> unknown option 'looping'; the options are volume, pitch, pan, loop, from and fade
