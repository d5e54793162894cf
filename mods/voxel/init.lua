-- Flies over endless terrain, and shows what the streamer's pool is doing.
local Streamer = require("voxel.streamer")

---@class VoxelFlyer: Actor
---@field streamer VoxelStreamer
local Flyer = Actor:extend("Flyer", { x = 0, y = 0 })

local SPEED = 160

local function axis(less, more) return (input.is_down(more) and 1 or 0) - (input.is_down(less) and 1 or 0) end

function Flyer:init()
  self.streamer = self:add_component(Streamer)
  self:add_component(Camera, { zoom = 0.7 })
end

function Flyer:tick(dt)
  local dx, dy = axis("left", "right"), axis("up", "down")
  if dx == 0 and dy == 0 then dx, dy = math.cos(game.time / 8), math.sin(game.time / 8 + 0.5) end
  self.x, self.y = self.x + dx * SPEED * dt, self.y + dy * SPEED * dt
end

local Gauge = Widget:extend("Gauge")

function Gauge:draw()
  local pool = self.outer.streamer.pool
  gfx.set_color(0, 0, 0, 0.7)
  gfx.rectangle("fill", 8, 8, 420, 30)
  gfx.set_color(1, 1, 1)
  gfx.print(("chunks: %d in use, %d free, %d ever made, %d reused"):format(
    pool.allocated - #pool.free, #pool.free, pool.allocated, pool.reused), 16, 14)
end

local Landscape = Level:extend("Landscape")

function Landscape:begin_play()
  Gauge:new({ outer = self:spawn(Flyer, { name = "flyer" }) }):add_to_viewport()
end

game:open(Landscape)
