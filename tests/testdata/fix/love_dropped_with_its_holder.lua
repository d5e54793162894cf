local Signal = require "lib.signal"
local Cave = {}
Cave.__index = Cave

function Cave.new()
  local cave = setmetatable({}, Cave)
  Signal.register("quake", function() cave.shaken = true end)
  return cave
end

local Play = {}
Play.__index = Play

function Play:init()
  self.cave = Cave.new()
end

function Play:exit()
  self.is_over = true
end

local state, frames = nil, 0
function love.update()
  frames = frames + 1
  if frames % 30 > 0 then return end
  if state then state:exit() end
  state = setmetatable({}, Play)
  state:init()
end
