-- Keeps the chunks around its actor loaded. A chunk has two owners, the streamer and the queue of
-- chunks to mesh, and goes back to the pool when both have let go.
local Pool = require("voxel.pool")
local terrain = require("voxel.terrain")

---@class VoxelStreamer: Component
---@field pool VoxelPool
---@field loaded table<string, SharedPointer<VoxelChunk>>
---@field to_mesh SharedPointer<VoxelChunk>[]
local Streamer = Component:extend("Streamer")

local MESHED_EACH_FRAME = 2

local function key_of(cx, cy) return cx .. "," .. cy end

---@param handle SharedPointer<VoxelChunk>
local function link_to(handle)
  if mod.settings.leaky then
    return handle:copy() -- the classic mistake: neighbours own each other, so neither is ever freed
  end
  return handle:weak()
end

---@param link? SharedPointer<VoxelChunk>|WeakPointer
---@return SharedPointer<VoxelChunk>?
local function follow(link)
  if not link then return nil end
  if mod.settings.leaky then return link:copy() end
  return link:pin()
end

local function join(west, east)
  if not (west and east) then return end
  if west:get().east then west:get().east:reset() end
  if east:get().west then east:get().west:reset() end
  west:get().east = link_to(east)
  east:get().west = link_to(west)
end

function Streamer:init()
  self.pool, self.loaded, self.to_mesh = Pool.new(), {}, {}
end

function Streamer:tick()
  local cx, cy = math.floor(self.owner.x / terrain.span), math.floor(self.owner.y / terrain.span)
  if cx ~= self.cx or cy ~= self.cy then self:centre_on(cx, cy) end
  for _ = 1, math.min(MESHED_EACH_FRAME, #self.to_mesh) do
    ptr.scope(function(own)
      local chunk = own(table.remove(self.to_mesh, 1)):get()
      local west = own(follow(chunk.west))
      terrain.mesh(chunk, west and west:get())
    end)
  end
end

---Unloads first, so that the chunks that come into range find others free.
---@param cx integer
---@param cy integer
function Streamer:centre_on(cx, cy)
  local radius = mod.settings.radius
  self.cx, self.cy = cx, cy
  for key, handle in pairs(self.loaded) do
    if math.abs(handle:get().cx - cx) > radius or math.abs(handle:get().cy - cy) > radius then
      self.loaded[key] = nil
      handle:reset()
    end
  end
  for y = cy - radius, cy + radius do
    for x = cx - radius, cx + radius do
      if not self.loaded[key_of(x, y)] then self:load(x, y) end
    end
  end
end

---@param cx integer
---@param cy integer
function Streamer:load(cx, cy)
  local handle = self.pool:acquire(cx, cy)
  terrain.generate(assert(handle:get()))
  self.loaded[key_of(cx, cy)] = handle
  self.to_mesh[#self.to_mesh + 1] = handle:copy()
  join(self.loaded[key_of(cx - 1, cy)], handle)
  join(handle, self.loaded[key_of(cx + 1, cy)])
end

function Streamer:draw()
  for _, handle in pairs(self.loaded) do
    terrain.draw(assert(handle:get()))
  end
end

-- A collection would reset these too, but only when it next runs.
function Streamer:end_play()
  for _, handles in ipairs({ self.loaded, self.to_mesh }) do
    for _, handle in pairs(handles) do
      handle:reset()
    end
  end
end

return Streamer
