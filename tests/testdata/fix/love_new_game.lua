local Signal = require "lib.signal"
local score, frames

local function new_game()
  score, frames = 0, 0
  Signal.register("hit", function() score = score + 10 end)
end

function love.load() new_game() end

function love.update()
  frames = frames + 1
  if frames == 10 then Signal.emit("hit") elseif frames == 30 then new_game() end
end

function love.draw() love.graphics.print("Score: " .. score) end
