local Signal = require "lib.signal"
local play, frames = {}, 0

function play:enter()
  Signal.register("coin", function() self.flash = true end)
end

function play:leave() end

function love.update()
  frames = frames + 1
  if frames % 30 == 0 then
    play:leave()
    play:enter()
  end
end
