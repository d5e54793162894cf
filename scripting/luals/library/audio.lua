---@meta sandbox.audio
-- ```lua fragment
-- local audio = require("sandbox.audio")
-- local hum = audio.play(drone, assets.soft("hum.wav"):load(), { loop = true, volume = 0.5 })
-- hum:stop(2) -- fades out
-- ```
--
-- Sounds keep game time, so `is_playing` and `position` are the same on every run, with a sound device or without. A
-- world's time scale does not change them.

---How a sound starts.
---@class sandbox.SoundOptions
---@field volume? number From 0 to 1; by default 1.
---@field pitch? number The speed: 2 is twice as fast, and an octave higher.
---@field pan? number From -1 for left to 1 for right.
---@field loop? boolean Whether it repeats. By default only music does.
---@field from? number The seconds into the sound at which to start.
---@field fade? number The seconds that it takes to rise from silence.

---Controls one sound. It keeps nothing alive, so it is safe to store. Once the sound has ended, its commands do
---nothing.
---@class sandbox.PlayingSound
local PlayingSound = {}

---Ends the sound.
---@param fade? number The seconds that it takes to fall silent first.
function PlayingSound:stop(fade) end

---Holds the sound where it is. Its owner still keeps it.
function PlayingSound:pause() end

---Goes on after a pause.
function PlayingSound:resume() end

---Jumps to a place in the sound.
---@param seconds number From its start.
function PlayingSound:seek(seconds) end

---Changes the volume.
---@param volume number From 0 to 1.
---@param fade? number The seconds that the change takes.
function PlayingSound:set_volume(volume, fade) end

---Changes the speed and the pitch.
---@param pitch number Above 0; 1 is as recorded.
function PlayingSound:set_pitch(pitch) end

---Moves the sound between the speakers.
---@param pan number From -1 for left to 1 for right.
function PlayingSound:set_pan(pan) end

---Says what happens at the end of the sound.
---@param loop boolean Whether it starts again.
function PlayingSound:set_loop(loop) end

---Whether it is neither paused nor over, by game time.
---@return boolean
function PlayingSound:is_playing() end

---Whether it is paused. One that has ended is not.
---@return boolean
function PlayingSound:is_paused() end

---The seconds into the sound, by game time.
---@return number
function PlayingSound:position() end

---Its volume at this moment, during a fade too.
---@return number
function PlayingSound:volume() end

---Its speed.
---@return number
function PlayingSound:pitch() end

---Sounds that any object owns, and the music.
---@class sandbox.audio
local audio = {}

---Plays a sound, until it is over or its owner dies or is collected.
---@param owner Object Who holds the sound. Give `game` for one that must outlast an actor.
---@param sound Asset A .wav, .ogg or .mp3 file.
---@param options? sandbox.SoundOptions How it starts.
---@return sandbox.PlayingSound
function audio.play(owner, sound, options) end

---Plays a sound in a loop, through travel, in place of the music so far. If it is the music already, it goes on undisturbed.
---@param sound Asset A .wav, .ogg or .mp3 file.
---@param options? sandbox.SoundOptions How it starts. The old music fades out as the new fades in.
---@return sandbox.PlayingSound
function audio.play_music(sound, options) end

---Ends the music.
---@param fade? number The seconds that it takes to fall silent first.
function audio.stop_music(fade) end

---The music that is playing or paused, if there is any.
---@return sandbox.PlayingSound?
function audio.music() end

---Sets the master volume, which applies to every sound, those of `Sound` components too.
---@param volume number From 0 to 1.
function audio.set_volume(volume) end

---The master volume.
---@return number
function audio.volume() end

return audio
