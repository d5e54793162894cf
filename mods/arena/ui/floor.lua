local palette = require("arena.ui.palette")

local floor = {}

local tile = 80

---Draws a room: a grid inside glowing walls.
---@param area Area
---@param color number[]
function floor.draw(area, color)
  local x, y, w, h = area.x, area.y, area.w, area.h
  palette.use(palette.floor)
  gfx.rectangle("fill", x, y, w, h)
  palette.use(color, 0.14)
  gfx.set_line_width(1)
  for column = x + tile, x + w - 1, tile do gfx.line(column, y, column, y + h) end
  for row = y + tile, y + h - 1, tile do gfx.line(x, row, x + w, row) end
  gfx.set_line_width(12)
  gfx.rectangle("line", x, y, w, h)
  palette.use(color)
  gfx.set_line_width(3)
  gfx.rectangle("line", x, y, w, h)
end

---Draws a passage that runs north to south, over the walls at its ends.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color number[]
function floor.passage(x, y, w, h, color)
  palette.use(palette.floor)
  gfx.rectangle("fill", x, y - 7, w, h + 14)
  palette.use(color)
  gfx.set_line_width(3)
  gfx.line(x, y, x, y + h)
  gfx.line(x + w, y, x + w, y + h)
end

return floor
