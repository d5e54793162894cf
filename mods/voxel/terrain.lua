-- What is in a chunk, and how it looks from above.
local terrain = {}

local SIDE, BLOCK, SEA = 8, 16, 3
local COLORS = {
  { 0.10, 0.22, 0.48 }, { 0.14, 0.32, 0.60 }, { 0.22, 0.46, 0.72 }, { 0.85, 0.78, 0.55 }, { 0.42, 0.68, 0.32 },
  { 0.30, 0.56, 0.27 }, { 0.22, 0.44, 0.24 }, { 0.52, 0.49, 0.45 }, { 0.93, 0.94, 0.97 },
}

---The width of a chunk, in world units.
terrain.span = SIDE * BLOCK

local function height_at(x, y)
  local hills = math.sin(x / 7 + 2 * math.sin(y / 11)) + math.cos(y / 6 + math.sin(x / 13))
  local bumps = 0.4 * math.sin(x / 2.3) * math.cos(y / 2.9)
  return math.max(1, math.min(#COLORS, math.floor(5.2 + 1.9 * (hills + bumps))))
end

---@param chunk VoxelChunk
function terrain.generate(chunk)
  for i = 0, SIDE * SIDE - 1 do
    chunk.heights[i + 1] = height_at(chunk.cx * SIDE + i % SIDE, chunk.cy * SIDE + math.floor(i / SIDE))
  end
end

---Lights a chunk from the west. Its first column needs the neighbour's last.
---@param chunk VoxelChunk
---@param west? VoxelChunk
function terrain.mesh(chunk, west)
  chunk.shades = {}
  for i, height in ipairs(chunk.heights) do
    local beside = chunk.heights[i - 1]
    if i % SIDE == 1 then beside = west and west.heights[i + SIDE - 1] or height end
    chunk.shades[i] = beside > math.max(height, SEA) and 0.78 or 1
  end
end

---@param chunk VoxelChunk
function terrain.draw(chunk)
  local left, top = chunk.cx * terrain.span, chunk.cy * terrain.span
  for i, shade in ipairs(chunk.shades or {}) do
    local color = COLORS[chunk.heights[i]]
    gfx.set_color(color[1] * shade, color[2] * shade, color[3] * shade)
    gfx.rectangle("fill", left + (i - 1) % SIDE * BLOCK, top + math.floor((i - 1) / SIDE) * BLOCK, BLOCK, BLOCK)
  end
  gfx.set_color(0, 0, 0, 0.2)
  gfx.rectangle("line", left, top, terrain.span, terrain.span)
end

return terrain
