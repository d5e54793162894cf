-- Sources are paused before their position is read, since LÖVE plays by the wall clock.
local probe = require("probe")
local show, try = probe.show, probe.try
local audio, sound = love.audio, love.sound

local function call(object, name, ...) try(object[name], object, ...) end
local function ask(object, names)
  for name in names:gmatch("%S+") do
    io.write(name, ": ")
    call(object, name)
  end
end

local function sources()
  local mono, stereo = audio.newSource("tone.ogg", "static"), audio.newSource("stereo.wav", "stream")
  for _, source in ipairs({ mono, stereo }) do
    ask(source, [[type getType getChannelCount getDuration getPitch getVolume getVolumeLimits isLooping isPlaying tell
      getPosition getVelocity getDirection getCone getRolloff getAttenuationDistances getAirAbsorption isRelative
      getFreeBufferCount getFilter getActiveEffects]])
    call(source, "getDuration", "samples")
  end
  show(audio.newSource("tone.mp3", "stream"):getChannelCount())
  local ramp = sound.newSoundData("ramp.flac")
  show(ramp:getSampleCount(), ramp:getBitDepth(), ramp:getSample(39, 2), audio.newSource("ramp.flac", "stream"):getDuration())
  try(audio.newSource, "tone.ogg")
  try(audio.newSource, "tone.ogg", "queue")
  try(audio.newSource, "tone.ogg", "other")
  try(audio.newSource, "missing.ogg", "static")
  show((pcall(audio.newSource, "main.lua", "static")))
  show(audio.newSource(sound.newDecoder("tone.ogg"), "static"):getType(), audio.newSource(sound.newSoundData(8)):getType())
  show(audio.newSource(love.filesystem.newFileData("tone.ogg"), "stream"):getDuration())

  mono:setVolume(3)
  mono:setPitch(0.01)
  mono:setLooping(true)
  mono:setVolumeLimits(0.25, 0.5)
  mono:setPosition(1, 2)
  mono:setVelocity(4, 5, 6)
  mono:setDirection(0, 1, 0)
  mono:setCone(1, 2, 0.5)
  mono:setRolloff(2)
  mono:setAttenuationDistances(3, 30)
  mono:setRelative(true)
  mono:setAirAbsorption(2)
  ask(mono:clone(), [[getVolume getPitch isLooping getVolumeLimits getPosition getVelocity getDirection getCone getRolloff
    getAttenuationDistances isRelative isPlaying]])
  call(mono, "setPitch", 0)
  call(mono, "setPitch", 0 / 0)
  call(mono, "setLooping")
  call(mono, "setVolumeLimits", 0, 2)
  call(mono, "setRolloff", -1)
  call(mono, "setAttenuationDistances", -1, 2)
  call(mono, "setAirAbsorption", -1)
  call(mono, "seek", -1)
  call(mono, "tell", "minutes")
  call(stereo, "setPosition", 1, 2, 3)

  mono:seek(0.125)
  show(mono:tell(), mono:tell("samples"))
  call(mono, "play")
  show(mono:isPlaying(), audio.getActiveSourceCount())
  mono:pause()
  show(mono:isPlaying(), audio.getActiveSourceCount(), mono:tell() > 0.1)
  mono:stop()
  show(mono:tell(), audio.getActiveSourceCount())

  stereo:setLooping(true)
  try(audio.play, { mono, stereo })
  local paused = audio.pause()
  show(#paused, mono:isPlaying())
  try(audio.play, mono, stereo)
  audio.pause(mono)
  show(mono:isPlaying(), stereo:isPlaying())
  audio.stop()
  show(audio.getActiveSourceCount())
  local started = 0
  for _ = 1, 70 do started = started + (mono:clone():play() and 1 or 0) end
  show(started)
  audio.stop()
end

local function listener()
  for _, name in ipairs({ "getVolume", "getPosition", "getVelocity", "getOrientation", "getDistanceModel", "getDopplerScale" }) do
    try(audio[name])
  end
  audio.setVolume(0.25)
  audio.setPosition(1, 2)
  audio.setVelocity(3, 4, 5)
  audio.setOrientation(0, 1, 0, 0, 0, 1)
  audio.setDistanceModel("linear")
  audio.setDopplerScale(2)
  for _, name in ipairs({ "getVolume", "getPosition", "getVelocity", "getOrientation", "getDistanceModel", "getDopplerScale" }) do
    try(audio[name])
  end
  show((pcall(audio.setDistanceModel, "other")))
end

local function effects()
  local source = audio.newSource("tone.ogg", "static")
  try(audio.setEffect, "hall", { type = "reverb", gain = 0.5 })
  try(audio.getActiveEffects)
  show(audio.getEffect("hall").type, audio.getEffect("hall").gain, audio.getEffect("none"))
  try(audio.setEffect, "odd", {})
  call(source, "setEffect", "hall")
  call(source, "setEffect", "none")
  call(source, "getActiveEffects")
  call(source, "getEffect", "hall")
  call(source, "setEffect", "hall", { type = "highpass", lowgain = 0.5 })
  call(source, "getEffect", "hall")
  call(source, "setEffect", "hall", false)
  call(source, "getEffect", "hall")
  call(source, "setFilter", { type = "lowpass", volume = 0.5, highgain = 0.25 })
  call(source, "getFilter")
  call(source, "setFilter", {})
  call(source, "setFilter")
  call(source, "getFilter")
  try(audio.setEffect, "hall", false)
  try(audio.setEffect, "hall", false)
end

local function samples()
  for _, data in ipairs({ sound.newSoundData("stereo.wav"), sound.newSoundData("tone.ogg"), sound.newSoundData(10), sound.newSoundData(4, 8000, 8, 1) }) do
    ask(data, "getSampleCount getSampleRate getBitDepth getChannelCount getDuration getSize")
    show(("%.2f %.2f"):format(data:getSample(3), data:getSample(2, 1)), data:typeOf("Data"))
    data:setSample(1, 0.5)
    data:setSample(1, 1, -0.25)
    show(data:getSample(1), data:clone():getSample(1, 1))
    call(data, "getSample", -1)
    call(data, "setSample", 1e6, 0)
    call(data, "getSample", 0, 3)
  end
  local data = sound.newSoundData(2, 8000, 16, 1)
  data:setSample(0, 1)
  data:setSample(1, -1)
  show(data:getString())
  try(sound.newSoundData, 0)
  try(sound.newSoundData, 8, 0)
  try(sound.newSoundData, 8, 8000, 12)
  try(sound.newSoundData, 8, 8000, 16, 0)

  local decoder = sound.newDecoder("tone.ogg", 1000)
  ask(decoder, "getBitDepth getChannelCount getSampleRate getDuration")
  local count = 0
  for part in function() return decoder:decode() end do count = count + part:getSampleCount() end
  decoder:seek(0.125)
  show(count, decoder:decode():getSampleCount(), decoder:clone():decode():getSampleCount())
  call(decoder, "seek", -1)

  local queue = audio.newQueueableSource(8000, 16, 1, 3)
  ask(queue, "getType getFreeBufferCount getDuration play")
  for _ = 1, 4 do call(queue, "queue", sound.newSoundData(8000, 8000, 16, 1)) end
  ask(queue, "getFreeBufferCount getDuration play isPlaying stop getFreeBufferCount")
  call(queue, "queue", sound.newSoundData(8, 44100, 16, 1))
  call(queue, "setLooping", true)
  call(audio.newSource("tone.ogg", "static"), "queue", data)
  try(audio.newQueueableSource, 8000, 12, 1)
end

function love.load()
  sources()
  listener()
  effects()
  samples()
  love.event.quit()
end
