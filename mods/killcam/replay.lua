-- The level of the second world. It plays its shots once, and tears its own world down.
local Tape = require("killcam.tape")
local floor = require("arena.ui.floor")
local layout = require("arena.layout")
local looks = require("arena.ui.looks")
local palette = require("arena.ui.palette")

-- Shows one shot at a time, through a camera that follows the player in it.
local Projector = Actor:extend("Projector")

function Projector:init()
  local _, height = gfx.size()
  self:add_component(Camera, { zoom = height / 220 })
end

function Projector:show(shot)
  self.x, self.y, self.poses = shot.x, shot.y, shot.poses
end

function Projector:draw()
  for _, pose in ipairs(self.poses or {}) do looks.draw(pose) end
end

---@class Replay: Level
---@field shots Shot[]
---@field killer_kind? string
---@field progress number From 0 to 1.
local Replay = Level:extend("Replay", { shots = {}, progress = 0, hold_seconds = 0.5 })

function Replay:begin_play()
  local projector = ref.weak(self:spawn(Projector))
  self:start_task(function()
    for i, shot in ipairs(self.shots) do
      if not is_valid(projector) then break end
      projector:get():show(shot)
      self.progress = i / #self.shots
      wait(1 / Tape.rate)
    end
    wait(self.hold_seconds)
    self.world:teardown()
  end)
end

function Replay:draw()
  floor.draw(layout.hall, palette.grey)
end

return Replay
