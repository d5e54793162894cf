-- Hands out chunks behind shared pointers. The last handle to let go puts its chunk on a free list,
-- so that streaming soon stops allocating.

---@class VoxelChunk
---@field cx integer
---@field cy integer
---@field heights integer[] The height of each column of blocks, row by row.
---@field shades? number[] How lit each column is, once the chunk is meshed.
---@field west? SharedPointer<VoxelChunk>|WeakPointer
---@field east? SharedPointer<VoxelChunk>|WeakPointer

---@class VoxelPool
---@field free VoxelChunk[]
---@field allocated integer Chunks ever made.
---@field reused integer Chunks taken from the free list.
---@field private recycle fun(chunk: VoxelChunk)
local Pool = {}
Pool.__index = Pool

local CHUNK_BYTES = 4096

---@return VoxelPool
function Pool.new()
  local free = {}
  -- A value holds its deleter, so this must not capture whoever holds the handles.
  local function recycle(chunk) free[#free + 1] = chunk end
  return setmetatable({ free = free, recycle = recycle, allocated = 0, reused = 0 }, Pool)
end

---@param cx integer
---@param cy integer
---@return SharedPointer<VoxelChunk> handle The one owner of a chunk whose heights are still to be filled.
function Pool:acquire(cx, cy)
  local chunk = table.remove(self.free)
  if chunk then
    self.reused = self.reused + 1
  else
    chunk, self.allocated = { heights = {} }, self.allocated + 1
  end
  chunk.cx, chunk.cy, chunk.shades, chunk.west, chunk.east = cx, cy, nil, nil, nil
  return ptr.make_shareable(chunk, self.recycle, CHUNK_BYTES)
end

return Pool
