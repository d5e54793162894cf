local Signal = require "lib.signal"
local Rock = {}
Rock.__index = Rock

function Rock.new()
  local rock = setmetatable({}, Rock)
  Signal.register("quake", function() rock.shaken = true end)
  return rock
end

local rocks, frames = {}, 0
function love.update()
  frames = frames + 1
  if frames % 30 == 0 then table.insert(rocks, Rock.new()) end
  if #rocks > 3 then table.remove(rocks, 1) end
end
