local probe = require("probe")
local show, try, m = probe.show, probe.try, love.math

print(("%.17g"):format(math.random()), math.random(10), math.random(5, 9), math.random(2.5), math.random(9, 1))
math.randomseed(42)
for _ = 1, 3 do print(math.random(1e9)) end
m.setRandomSeed(1234)
show(m.random(1e9), m.random(-5, 5), m.random(), m.getRandomSeed())
show(m.randomNormal(), m.randomNormal(2, 10), m.getRandomState())
for _, r in ipairs({ m.newRandomGenerator(), m.newRandomGenerator(0), m.newRandomGenerator(7, 9), m.newRandomGenerator(2 ^ 40) }) do
  show(r:random(1e9), r:getState(), r:getSeed())
  r:setState("0x0123456789abcdef")
  show(r:random(1e9), r:type(), r:typeOf("Object"), r:typeOf("Data"), r:release(), r:release(), tostring(r))
end
try(m.newRandomGenerator, 0 / 0)
try(m.setRandomState, "seven")

for i = -3, 12 do
  local x = i * 1.37 + 0.2
  show(m.noise(x), m.noise(x, x * 0.7 + 3), m.noise(x, 1 - x, x * x), m.noise(x, 0.3, -x, x * 2.1))
end

show(m.colorFromBytes(255, 128, 300, 7))
show(m.colorToBytes({ 0.5, 0.2, 2, 0.999 }))
show(m.gammaToLinear(0.5, 0.01, 1, 0.3))
show(m.linearToGamma({ 0.5, 0.001, 0, 0.5 }))

local notch = { 0, 0, 10, 0, 10, 10, 5, 3, 0, 10 }
show(m.isConvex(notch), m.isConvex(0, 0, 4, 0, 4, 4, 0, 4), m.isConvex(0, 0, 1, 1))
show(m.triangulate(notch))
show(m.triangulate(0, 10, 5, 3, 10, 10, 10, 0, 0, 0))
show(m.triangulate(0, 0, 4, 0, 4, 4))
show(m.triangulate(0, 0, 4, 0, 4, 4, 0, 4))
try(m.triangulate, 0, 0, 1, 1)

local curve = m.newBezierCurve(0, 0, 10, 30, 40, -10, 50, 20)
show(curve:evaluate(0.3))
show(curve:getDegree(), curve:getControlPointCount(), curve:getControlPoint(-1))
show(curve:getDerivative():evaluate(0.5))
show(curve:getSegment(0.2, 0.7):getControlPoint(2))
show(curve:render(1), #curve:render(), curve:renderSegment(0.25, 0.75, 2))
curve:insertControlPoint(1, 2)
curve:insertControlPoint(3, 4, 1)
curve:removeControlPoint(3)
curve:rotate(0.5, 1, 1)
curve:scale(2, 3, 3)
curve:translate(1, -1)
show(curve:render(0))
try(curve.evaluate, curve, 2)

local t = m.newTransform(10, 20, 0.5, 2, 3, 4, 5, 0.1, 0.2)
show(t:getMatrix())
show(t:translate(3, 4):rotate(1):scale(2):shear(0.5, 0):transformPoint(1, 2))
show(t:inverseTransformPoint(5, 6))
show(t:inverse():getMatrix())
show(t:clone():apply(m.newTransform(1, 1)):isAffine2DTransform(), t:reset():getMatrix())
show(t:setMatrix("column", { { 1, 2, 3, 4 }, { 5, 6, 7, 8 }, { 9, 10, 11, 12 }, { 13, 14, 15, 16 } }):getMatrix())
show(t:isAffine2DTransform(), t:setTransformation(1, 2):transformPoint(0, 0))
t:release()
try(t.rotate, t, 1)
love.event.quit()
