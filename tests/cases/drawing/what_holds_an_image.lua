-- A batch holds its image, and the font in use is held only while its callback runs.
local graphics = require("sandbox.graphics")
local batch = graphics.new_batch(graphics.new_image(4, 4))
local image, font = ref.weak(batch.image), nil
Widget:new({ draw = function()
  if font then return end
  gfx.set_font(graphics.new_font(20))
  font = ref.weak(gfx.get_font())
  collectgarbage()
  assert(font:get() and gfx.get_font().size == 20)
end }):add_to_viewport()
game:step(2)
collectgarbage()
print(image:get() == batch.image, font:get()) --> true	nil
batch.image = nil
collectgarbage()
print(image:get()) --> nil
