local probe = require("probe")
local show, try, g = probe.show, probe.try, love.graphics

local function state()
  show(g.getColor()) show(g.getBackgroundColor()) show(g.getBlendMode()) show(g.getColorMask())
  show(g.getLineWidth(), g.getLineStyle(), g.getLineJoin(), g.getPointSize(), g.isWireframe(), g.getStackDepth())
  show(g.getScissor()) show(g.getStencilTest()) show(g.getDefaultFilter()) show(g.getDefaultMipmapFilter())
  show(g.getCanvas()) show(g.getShader()) show(g.getDepthMode()) show(g.getMeshCullMode(), g.getFrontFaceWinding())
  show(g.getFont():getHeight(), g.transformPoint(3, 4))
end

state()
show(g.getDimensions()) show(g.getPixelDimensions()) show(g.getDPIScale(), g.isActive(), g.isCreated(), g.isGammaCorrect())
g.push("all")
g.setColor(2, -1, 0.25) g.setBackgroundColor({ 0.5, 0.25, 255, 0.5 }) g.setBlendMode("multiply", "premultiplied")
g.setColorMask(true, false, true, false) g.setLineWidth(2.5) g.setLineStyle("rough") g.setLineJoin("bevel") g.setPointSize(4)
g.setScissor(1.7, 2, 30, 40) g.setStencilTest("greater", 3) g.setDefaultFilter("nearest", "linear", 4) g.setNewFont(20)
g.setMeshCullMode("back") g.setFrontFaceWinding("cw") g.setDepthMode("less", false) g.setDefaultMipmapFilter("nearest", 0.5)
g.translate(5, 6) g.rotate(0.5) g.scale(2, 3) g.shear(0.1, 0.2)
state()
show(g.inverseTransformPoint(10, 20))
g.intersectScissor(10, 0, 100, 10) show(g.getScissor())
g.push() g.origin() g.setColor(0, 0, 0) g.applyTransform(love.math.newTransform(1, 2, 0, 3)) show(g.transformPoint(1, 1))
g.replaceTransform(love.math.newTransform(7, 8)) show(g.transformPoint(1, 1)) g.pop()
show(g.getColor())
g.pop()
state()
g.setScissor(1, 2, 3, 4) g.setColor(0, 1, 0) g.scale(2) g.setNewFont(30) g.setDefaultFilter("nearest") g.reset()
state()
g.intersectScissor(5, 6, 7, 8) show(g.getScissor()) g.setScissor(nil, nil, nil, nil) show(g.getScissor())
try(g.setColorMask, false) show(g.getColorMask()) g.setColorMask()

try(g.pop)
try(function() for _ = 1, 200 do g.push() end end)
show(g.getStackDepth())
while g.getStackDepth() > 0 do g.pop() end
try(g.push, "some") try(g.setColor) try(g.setColor, "0.5", "1", 0)
try(g.setBlendMode, "multiply") try(g.setBlendMode, "additive") try(g.setBlendMode, "add", "x")
try(g.setScissor, 0, 0, -1, 1) try(g.setLineStyle, "x") try(g.setLineJoin, "x") try(g.setDefaultFilter, "smooth")
try(g.setStencilTest, "x", 1) try(g.stencil, print, "x") try(g.setFont) try(g.setCanvas, 1) try(g.setShader, 1)
try(g.rectangle, "x", 0, 0, 1, 1) try(g.rectangle, "fill", 0, 0, 1) try(g.arc, "fill", "x", 0, 0, 1, 0, 1)
try(g.line, 1, 2) try(g.line, 1, 2, 3) try(g.line, 1, 2, 3, 4, 5) try(g.line, {}) try(g.line)
try(g.polygon, "fill", 1, 2, 3, 4) try(g.polygon, "fill", 1, 2, 3, 4, 5) try(g.points, 1) try(g.points, {})
try(g.draw) try(g.draw, {}) try(g.print) try(g.print, true) try(g.print, 12) try(g.print, "\255")
try(g.printf, "a", 0, 0) try(g.printf, "a", 0, 0, 10, "x")

local canvas, other = g.newCanvas(8, 8), g.newCanvas(8, 8)
g.setCanvas(canvas) show(g.getCanvas() == canvas, g.getWidth())
try(g.draw, canvas) try(g.stencil, function() end) try(g.present) try(canvas.newImageData, canvas)
other:renderTo(function() show(g.getCanvas() == other) end) show(g.getCanvas() == canvas)
try(other.renderTo, other, function() error("inside", 0) end) show(g.getCanvas() == canvas)
g.setCanvas({ canvas, stencil = true }) show(g.getCanvas() == canvas) try(g.stencil, function() end)
g.setCanvas(canvas, other) show(g.getCanvas())
try(g.setCanvas, canvas, g.newCanvas(4, 4))
g.setCanvas()

local shader = g.newShader([[
  extern number time; uniform vec2 size, shift; // uniform float unused;
  uniform vec4 colors[2]; extern Image mask; uniform bool on; uniform mat2 turn;
  vec4 effect(vec4 color, Image image, vec2 at, vec2 place) {
    return on ? Texel(mask, turn * at * size + shift) * time : colors[0] + colors[1];
  }]])
show(shader:hasUniform("time"), shader:hasUniform("shift"), shader:hasUniform("unused"), shader:hasUniform("colors"))
try(shader.send, shader, "time", 1) try(shader.send, shader, "size", { 1, 2 }) try(shader.send, shader, "mask", canvas)
try(shader.sendColor, shader, "colors", { 1, 1, 1, 1 }, { 0, 0, 0, 0 }) try(shader.send, shader, "on", true)
try(shader.send, shader, "turn", { 1, 0, 0, 1 })
try(shader.send, shader, "nothing", 1) try(shader.send, shader, "time", {}) try(shader.send, shader, "size", 1)
g.setShader(shader) show(g.getShader() == shader) g.setShader()
try(g.newShader, "float x;") try(g.newShader, "shaders/missing.glsl") try(g.validateShader, false, "float x;")

love.event.quit()
