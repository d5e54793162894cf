-- Small pictures, 48 pixels a side, that between them use every way of drawing.
local graphics = require("sandbox.graphics")

-- Four cells of 8 pixels: red, green, blue, and half transparent yellow.
local function sheet(filter, wrap)
  local image = graphics.new_image(16, 16)
  local colors = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }, { 1, 1, 0, 0.5 } }
  for y = 0, 15 do
    for x = 0, 15 do image:set_pixel(x, y, colors[1 + math.floor(x / 8) + 2 * math.floor(y / 8)]) end
  end
  image:set_filter(filter)
  image:set_wrap(wrap or "clamp")
  return image
end

local scenes = {}
local function scene(draw) scenes[#scenes + 1] = draw end

for _, filter in ipairs { "smooth", "linear", "nearest" } do
  local image = sheet(filter)
  scene(function()
    gfx.draw(image, { 0, 0, 8, 8 }, 2.5, 2.25, 0, 3)
    gfx.draw(image, 28, 4.25, 0.3, 1.1)
    gfx.draw(image, 4, 32, 0, 0.5)
  end)
end

for _, wrap in ipairs { "repeat", "mirroredrepeat", "clampzero" } do
  local image = sheet("nearest", wrap)
  scene(function() gfx.draw(image, { -12, -12, 44, 44 }, 2, 2) end)
end

local image = sheet("nearest")
for _, mode in ipairs { "alpha", "add", "subtract", "multiply", "lighten", "darken", "screen" } do
  scene(function()
    gfx.set_blend_mode(mode)
    gfx.draw(image, 4, 4, 0, 2)
    gfx.set_color(1, 0.5, 0, 0.5)
    gfx.rectangle("fill", 24, 24, 20, 20)
  end)
end

local function bar(x, y, w, h) return function() gfx.rectangle("fill", x, y, w, h) end end
for _, case in ipairs {
  { "replace", "equal", 7 }, { "increment", "greater", 7 }, { "decrement", "less", 7 },
  { "invert", "gequal", 200 }, { "decrementwrap", "notequal", 255 }, { "incrementwrap", "lequal", 7 },
} do
  scene(function()
    gfx.stencil(bar(4, 16, 40, 16), "replace", 7)
    gfx.stencil(bar(16, 4, 16, 40), case[1], 3, true)
    gfx.set_stencil_test(case[2], case[3])
    gfx.rectangle("fill", 2, 2, 44, 44)
  end)
end

scene(function()
  gfx.set_color_mask(false, true, false, true)
  gfx.draw(image, 4, 4, 0, 2)
end)

local batch = graphics.new_batch(image)
for i = 0, 3 do
  batch:set_color(1, 1, 1, 1 - i / 5)
  batch:add({ i % 2 * 8, math.floor(i / 2) * 8, 8, 8 }, i * 10, i * 10, 0, 2)
end
scene(function() gfx.draw(batch, 1, 1) end)

local mesh = graphics.new_mesh({ { 4, 4, 0, 0 }, { 44, 8, 1, 0 }, { 40, 44, 1, 1 }, { 8, 40, 0, 1, 0, 0, 0 } }, "fan", sheet("linear"))
scene(function() gfx.draw(mesh) end)

-- One canvas that is drawn twice in a frame, with other content each time.
local stamp = graphics.new_canvas(16, 16)
scene(function()
  for i, color in ipairs { { 1, 0, 1, 0.5 }, { 0, 1, 1 } } do
    stamp:render_to(function()
      gfx.clear()
      gfx.set_color(color)
      gfx.rectangle("fill", 2, 2, 12, 12)
    end)
    gfx.draw(stamp, i * 12, i * 12)
  end
end)

scene(function()
  gfx.polygon("fill", 4, 4, 30, 16, 4, 28, 12, 16)
  gfx.set_color(1, 1, 0)
  gfx.circle("fill", 34, 34, 10)
  gfx.set_line_width(3)
  gfx.line(4, 44, 16, 33, 20, 44)
end)

local font = graphics.new_font(16)
scene(function()
  gfx.print("Sand", 2, 2)
  gfx.set_font(font)
  gfx.print({ { 1, 1, 0 }, "bo", { 1, 0, 0 }, "x" }, 2, 22)
end)

return scenes
