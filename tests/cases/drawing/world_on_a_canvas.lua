-- Shapes and sprites are drawn on a canvas even though there is no window.
local graphics = require("sandbox.graphics")
local dot = graphics.new_image(1, 1)
dot:set_pixel(0, 0, 0, 0, 1)
local world = game:open(Level)
world:spawn(Actor, { x = 480, y = 270 }):add_component(Shape, { radius = 50, color = { 0, 1, 0 } })
world:spawn(Actor, { x = 100, y = 100 }):add_component(Sprite, { image = dot, scale = 60 })
game:step(1)
local small = graphics.new_canvas(96, 54)
small:render_to(gfx.draw_world, world)
print(small:get_pixel(48, 27)) --> 0	1	0	1
print(small:get_pixel(10, 10)) --> 0	0	1	1
print(small:get_pixel(80, 10)) --> 0	0	0	0
