-- The last few seconds of a world. It keeps poses, which are plain data, and never the actors.
local Body = require("arena.actors.body")

---@alias Shot { poses: Pose[], x: number, y: number } One moment, and where the player was.

---@class Tape: Object
local Tape = Object:extend("Tape", { rate = 30, seconds = 3 })

function Tape:init()
  self.shots = {}
end

---Adds a shot, and drops the oldest once the tape is full.
---@param world World
function Tape:record(world)
  local player = world:find("player")
  if not player then return end
  local poses = {}
  for i, body in ipairs(world:actors(Body)) do
    poses[i] = body:pose()
  end
  table.insert(self.shots, { poses = poses, x = player.x, y = player.y })
  if #self.shots > self.seconds * self.rate then table.remove(self.shots, 1) end
end

---Empties the tape.
---@return Shot[] shots What was on it, oldest first.
function Tape:eject()
  local shots = self.shots
  self.shots = {}
  return shots
end

return Tape
