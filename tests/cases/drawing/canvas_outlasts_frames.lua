-- A canvas keeps what was drawn on it in any callback, and render_to puts the state back.
local graphics = require("sandbox.graphics")
local canvas = graphics.new_canvas(8, 8)
game:after(0.05, function() canvas:render_to(gfx.rectangle, "fill", 0, 0, 2, 2) end)
Widget:new({ draw = function()
  gfx.set_color(1, 0, 0)
  assert(not pcall(canvas.render_to, canvas, function() gfx.set_color(0, 0, 1) gfx.push() error("stop") end))
  assert(gfx.get_color() == 1 and gfx.get_canvas() == nil)
  gfx.set_canvas(canvas)
  gfx.points(5.5, 5.5)
  assert(gfx.get_canvas() == canvas and not pcall(gfx.draw, canvas))
end }):add_to_viewport()
game:step(10)
print(canvas:get_pixel(1, 1)) --> 1	1	1	1
print(canvas:get_pixel(5, 5)) --> 1	0	0	1
canvas:render_to(gfx.clear)
print(canvas:get_pixel(1, 1)) --> 0	0	0	0
