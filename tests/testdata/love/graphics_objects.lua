local probe = require("probe")
local show, try, g = probe.show, probe.try, love.graphics

local data = love.image.newImageData(4, 3)
show(data:getDimensions()) show(data:getFormat(), data:getSize(), data:typeOf("Data"), data:getPixel(3, 2))
data:setPixel(1, 1, 1, 0.5, 0.2, 0.1) data:setPixel(2.9, 1, { 2, -1, 0.3 }) show(data:getPixel(1, 1)) show(data:getPixel(2, 1))
data:mapPixel(function(x, y, r, _, b) return r, x / 4, b + y / 8 end, 1, 1, 2, 2) show(data:getString())
try(data.getPixel, data, 4, 0) try(data.setPixel, data, -1, 0, 0, 0, 0, 0) try(data.mapPixel, data, print, 3, 0, 2, 1)
local copy = data:clone() copy:paste(data, -1, 1, 0, 0, 9, 9) copy:paste(data, 2, -1) show(copy:getString())
for _, format in ipairs { "png", "tga" } do
  local file = data:encode(format, "copy." .. format)
  show(file:getFilename(), love.image.newImageData("copy." .. format):getString() == data:getString())
end
show(data:encode("tga"):getString(), data:encode("png"):getFilename()) try(data.encode, data, "jpg")
show(love.image.newImageData(1, 1, "rgba8", "abcd"):getPixel(0, 0))
try(love.image.newImageData, 0, 1) try(love.image.newImageData, 1, 1, "rgba8", "a") try(love.image.newImageData, 1, 1, "x")
try(love.image.newImageData, "nothing.png") try(g.newImage, "nothing.png") try(g.newImage) show((pcall(g.newImage, "probe.lua")))
show(love.image.isCompressed("copy.png"))
for _, format in ipairs { "r8", "rg8", "rgba16", "r16f", "rgba16f", "rg32f", "rgba32f" } do
  local other = love.image.newImageData(2, 1, format)
  other:setPixel(1, 0, 0.5, 2, -0.25, 0.75)
  show(other:getFormat(), other:getSize(), other:getPixel(1, 0))
end

local function describe(t)
  show(t:getDimensions()) show(t:getPixelDimensions()) show(t:getFilter()) show(t:getWrap()) show(t:getMipmapFilter())
  show(t:getFormat(), t:getDPIScale(), t:getDepth(), t:getLayerCount(), t:getMipmapCount(), t:getTextureType(), t:isReadable())
  show(t:getDepthSampleMode(), t:typeOf("Texture"), t:typeOf("Drawable"))
end
local image, canvas = g.newImage(data), g.newCanvas(16, 8)
describe(image) describe(canvas) describe(g.newImage(love.image.newImageData(16, 8), { mipmaps = true, dpiscale = 2 }))
image:setFilter("nearest") image:setWrap("repeat", "clampzero") describe(image)
show(image:isCompressed(), image:isFormatLinear(), canvas:getMSAA(), canvas:getMipmapMode(), g.newCanvas():getDimensions())
try(image.setFilter, image, "x") try(image.setWrap, image, "x") try(image.setMipmapFilter, image, "linear")
try(image.replacePixels, image, love.image.newImageData(9, 9)) try(canvas.generateMipmaps, canvas)
try(g.newCanvas, 0, 0) try(g.newCanvas, 4, 4, { format = "x" }) try(g.newCanvas, 4, 4, { colour = 1 })
show(g.newCanvas(4.9, 3.2):getDimensions())
image:replacePixels(love.image.newImageData(1, 1, "rgba8", "\255\0\0\255"), 1, 1, 3, 2)
canvas:renderTo(function() g.clear(0, 0, 1, 0.2) g.draw(image, 2, 1) end)
show(canvas:newImageData():getPixel(5, 3)) show(canvas:newImageData(1, 1, 0, 0, 2, 1):getString())
try(canvas.newImageData, canvas, 1, 1, 15, 0, 2, 1)

local quad = g.newQuad(1, 2, 3, 4, 10, 20)
show(quad:getViewport()) show(quad:getTextureDimensions()) show(quad:getLayer())
quad:setViewport(0.5, 0, 2, 2) show(quad:getViewport()) quad:setViewport(0, 0, 1, 1, 5, 6) show(quad:getTextureDimensions())
show(g.newQuad(0, 0, 1, 1, canvas):getTextureDimensions()) try(g.newQuad, 0, 0, 1, 1) try(g.draw, image, nil, 1, 1)

local batch = g.newSpriteBatch(image, 2)
show(batch:getBufferSize(), batch:getColor()) show(batch:add(), batch:add(quad, 1, 2), batch:add(1, 2, 3), batch:getBufferSize())
batch:setColor(1, 0.5, 2) show(batch:getColor()) batch:setColor() show(batch:getColor())
batch:set(2, 4, 4) try(batch.set, batch, 9, 0, 0) try(batch.set, batch, 0, 0, 0) try(batch.set, batch, 4, 0, 0)
show(batch:getCount(), batch:getTexture() == image, batch:getDrawRange())
batch:setDrawRange(2, 5) show(batch:getDrawRange()) try(batch.setDrawRange, batch, 0, 1) try(batch.add, batch, nil, 1, 2)
batch:clear() show(batch:getCount(), batch:add()) try(g.newSpriteBatch, image, 0) try(g.newSpriteBatch, image, 1, "x")

local mesh = g.newMesh({ { 1, 2 }, { 3, 4, 0.5, 1, 0.5, 2, 0 }, { 5, 6 } })
show(mesh:getVertexCount(), mesh:getDrawMode(), mesh:getVertexFormat(), mesh:getVertexMap(), mesh:getTexture())
show(mesh:getVertex(1)) show(mesh:getVertex(2)) show(mesh:getVertexAttribute(2, 2)) show(mesh:getDrawRange())
mesh:setVertex(1, 9, 8, 1) mesh:setVertexAttribute(3, 3, 0, 0.2) mesh:setVertices({ { 7, 7 } }, 2)
for i = 1, 3 do show(mesh:getVertex(i)) end
mesh:setVertexMap(3, 2, 1) show(mesh:getVertexMap()) mesh:setVertexMap({ 1, 1 }) show(mesh:getVertexMap())
mesh:setVertexMap(love.data.newByteData("\2\0\1\0"), "uint16") show(mesh:getVertexMap()) mesh:setVertexMap() show(mesh:getVertexMap())
try(mesh.getVertex, mesh, 4) try(mesh.setVertexMap, mesh, 1, 9) try(mesh.setVertices, mesh, { {}, {}, {}, {} })
try(mesh.getVertexAttribute, mesh, 1, 4) try(mesh.setDrawMode, mesh, "x") try(mesh.setAttributeEnabled, mesh, "x", true)
try(g.newMesh, 0) try(g.newMesh, {}) try(g.newMesh, { 1 }) show(g.newMesh(2, "strip"):getVertex(2))
local custom = g.newMesh({ { "VertexPosition", "float", 3 }, { "Glow", "byte", 4 } }, { { 1, 2, 3, 0.5 } }, "points")
show(custom:getVertexFormat(), custom:isAttributeEnabled("Glow"), custom:getVertex(1))
mesh:attachAttribute("Glow", custom) show(mesh:isAttributeEnabled("Glow"), mesh:detachAttribute("Glow"), mesh:detachAttribute("Glow"))
try(mesh.attachAttribute, mesh, "x", custom)

local system = g.newParticleSystem(image, 10)
local getters = {
  "getBufferSize", "getColors", "getCount", "getDirection", "getEmissionArea", "getEmissionRate", "getEmitterLifetime",
  "getInsertMode", "getLinearAcceleration", "getLinearDamping", "getOffset", "getParticleLifetime", "getPosition", "getQuads",
  "getRadialAcceleration", "getRotation", "getSizeVariation", "getSizes", "getSpeed", "getSpin", "getSpinVariation",
  "getSpread", "getTangentialAcceleration", "getTexture", "hasRelativeRotation", "isActive", "isPaused", "isStopped",
}
local function settings(s) for _, name in ipairs(getters) do show(name, s[name](s)) end end
settings(system)
system:setColors(1, 0, 0, 1, 0, 2, 0, 0.5) system:setDirection(1) system:setEmissionArea("ellipse", 3, 4, 0.5, true)
system:setEmissionRate(20) system:setEmitterLifetime(2) system:setInsertMode("bottom") system:setLinearAcceleration(1, 2)
system:setLinearDamping(1, 2) system:setParticleLifetime(3) system:setPosition(4, 5) system:setQuads(quad, quad)
system:setRadialAcceleration(6) system:setRotation(1, 2) system:setSizeVariation(0.5) system:setSizes(1, 2, 3)
system:setSpeed(7, 8) system:setSpin(1) system:setSpinVariation(0.25) system:setSpread(2) system:setTangentialAcceleration(3, 4)
system:setRelativeRotation(true) system:update(0.26) system:pause()
settings(system) settings(system:clone())
system:emit(2) show(system:getCount()) system:start() system:emit(20) show(system:getCount())
system:setBufferSize(5) show(system:getCount()) system:setColors({ 1, 1, 0 }, { 0, 0, 0, 0 }) show(system:getColors())
try(system.setSizes, system, 1, 2, 3, 4, 5, 6, 7, 8, 9) try(system.setColors, system, 1, 1) try(system.setSizeVariation, system, 2)
try(system.setBufferSize, system, 0) try(system.setEmissionRate, system, -1) try(system.setEmissionArea, system, "normal", -1, 1)
try(g.newParticleSystem, image, 0) try(system.setInsertMode, system, "x")

-- What uses an object goes on working after the script has released it.
local held = g.newSpriteBatch(image) held:add() show(image:release(), image:release())
g.draw(held) show(held:getTexture():getWidth())

love.event.quit()
