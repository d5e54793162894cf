local g, picture, sheet = love.graphics, require("picture"), require("sheet")
local image, smooth = sheet(), sheet("linear")
local scenes = {}
local function scene(draw) scenes[#scenes + 1] = draw end

scene(function() g.draw(image, 4, 4) g.draw(image, 44, 40, 0.6, 2, -1.5, 8, 8) end)
scene(function() g.draw(smooth, 4.25, 4.25, 0, 3) g.setColor(1, 0.5, 1, 0.5) g.draw(smooth, 54, 4, 0, 0.5) end)
local cell, stretched = g.newQuad(8, 0, 8, 16, image), g.newQuad(16, 16, 16, 16, 32, 32)
scene(function() g.draw(image, cell, 4.5, 4.25, 0, 3) g.draw(image, stretched, 40, 4) g.draw(image, cell, love.math.newTransform(40, 30)) end)
for _, wrap in ipairs { "repeat", "mirroredrepeat", "clamp" } do
  local tiled, beyond = sheet(), g.newQuad(-20, -20, 56, 56, 16, 16)
  tiled:setWrap(wrap)
  scene(function() g.draw(tiled, beyond, 4, 4) end)
end

for _, mode in ipairs {
  { "add" }, { "subtract" }, { "screen" }, { "replace" }, { "alpha", "premultiplied" }, { "multiply", "premultiplied" },
  { "lighten", "premultiplied" }, { "darken", "premultiplied" },
} do
  scene(function()
    g.setBlendMode(unpack(mode))
    g.draw(image, 4, 4, 0, 3)
    g.setColor(1, 0.5, 0, 0.5)
    g.rectangle("fill", 36, 36, 24, 24)
  end)
end

local canvas = g.newCanvas(24, 24)
canvas:setFilter("nearest")
g.setCanvas({ canvas, stencil = true })
g.stencil(function() g.circle("fill", 12, 12, 11) end)
g.setStencilTest("greater", 0)
g.draw(image, 0, 0, 0, 1.5)
g.setStencilTest()
g.setCanvas()
scene(function() g.draw(canvas, 2, 2) g.setBlendMode("alpha", "premultiplied") g.draw(canvas, 14, 14, 0, 2) end)

local scratch = g.newCanvas(16, 16)
scene(function()
  for i = 1, 3 do
    g.push() g.origin()
    scratch:renderTo(function() g.clear(i / 3, 0, 0, i / 3) g.rectangle("fill", 4, 4, i * 3, 4) end)
    g.pop()
    g.draw(scratch, i * 14 - 8, i * 14 - 8)
  end
end)

scene(function()
  g.stencil(function() g.rectangle("fill", 4, 20, 56, 24) g.draw(image, 20, 4, 0, 1.5, 3.5) end, "increment")
  g.setStencilTest("equal", 1)
  g.rectangle("fill", 0, 0, 64, 64)
end)
scene(function() g.setColorMask(true, false, false, true) g.draw(image, 4, 4, 0, 3) end)

local batch = g.newSpriteBatch(image)
for i = 0, 4 do
  batch:setColor(1, 1, 1, 1 - i / 6)
  batch:add(cell, i * 11, i * 9, i / 10)
end
batch:setDrawRange(2, 3)
scene(function() g.draw(batch, 2, 2) end)

local corners = { { 4, 4, 0, 0 }, { 60, 8, 1, 0, 1, 0, 0 }, { 54, 60, 1, 1, 1, 1, 1, 0.2 }, { 8, 54, 0, 1 } }
local fan, strip = g.newMesh(corners), g.newMesh(corners, "strip")
fan:setTexture(smooth)
strip:setVertexMap(1, 2, 4, 3)
scene(function() g.draw(fan) end)
scene(function() g.draw(strip) end)
scene(function() g.setMeshCullMode("back") g.draw(strip, 0, 0, 0, 0.5) g.draw(strip, 64, 32, 0, -0.5, 0.5) end)

local sparks = g.newParticleSystem(image)
sparks:setParticleLifetime(1) sparks:setEmissionRate(4) sparks:setSpeed(50) sparks:setDirection(0.7)
sparks:setSizes(0.5, 1.5) sparks:setColors(1, 1, 1, 1, 1, 1, 1, 0.2) sparks:setSpin(2)
for _ = 1, 34 do sparks:update(1 / 32) end
scene(function() g.draw(sparks, 10, 10) end)

picture(scenes)
