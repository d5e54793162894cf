-- Draws each scene in a cell of a canvas, and shows that canvas. The same scenes are drawn below it,
-- straight on the screen. The canvas's pixels are printed, as they are worked out without a window.
local graphics = require("sandbox.graphics")
local scenes = require("scenes")
local CELL, COLUMNS = 48, 6
local height = CELL * math.ceil(#scenes / COLUMNS)

local function draw_scenes(top)
  for i, scene in ipairs(scenes) do
    local x, y = (i - 1) % COLUMNS * CELL, top + math.floor((i - 1) / COLUMNS) * CELL
    gfx.push("all")
    gfx.set_scissor(x, y, CELL, CELL)
    gfx.translate(x, y)
    gfx.set_color(0.2, 0.4, 0.6)
    gfx.rectangle("fill", 0, 0, CELL, CELL)
    gfx.set_color(1, 1, 1)
    scene()
    gfx.pop()
  end
end

local canvas = graphics.new_canvas(CELL * COLUMNS, height)
canvas:render_to(draw_scenes, 0)
for y = 0, canvas.height - 1 do
  local row = {}
  for x = 0, canvas.width - 1 do
    local r, g, b = canvas:get_pixel(x, y)
    row[x + 1] = ("%02x%02x%02x"):format(r * 255 + 0.5, g * 255 + 0.5, b * 255 + 0.5)
  end
  print(table.concat(row))
end

Widget:new({ draw = function()
  gfx.draw(canvas)
  draw_scenes(height)
end }):add_to_viewport()
