require("probe")
local physics, show, ask = love.physics, require("rough").show, require("rough").ask

physics.setMeter(64)
show(physics.getMeter())
local chain = physics.newChainShape(true, { 0, 0, 50, 0, 50, 40, 0, 40 })
for _, shape in ipairs({
  physics.newCircleShape(20), physics.newCircleShape(5, 6, 20), physics.newRectangleShape(40, 20),
  physics.newRectangleShape(3, 4, 40, 20, 0.5), physics.newPolygonShape(0, 0, 10, 30, 30, 0, 12, 8, 25, 25),
  physics.newEdgeShape(0, -10, 10, 30), physics.newChainShape(false, 5, -20, 6, 30, 40, 35), chain, chain:getChildEdge(2),
}) do
  show(shape, shape:typeOf("Shape"))
  ask(shape, "getType getRadius getChildCount")
  show(shape:computeAABB(10, 20, 0.3))
  show(shape:computeMass(2))
  show(shape:testPoint(100, 0, 0, 108, 7), shape:testPoint(100, 0, 0, 160, 7))
  show(shape:rayCast(-100, 8, 100, 9, 1, 0, 0, 0.1))
  if shape.getPoints then show(shape:getPoints()) end
  if shape.getNextVertex then
    ask(shape, "getNextVertex getPreviousVertex")
    shape:setNextVertex(1, 2)
    shape:setPreviousVertex(3, 4)
    ask(shape, "getNextVertex getPreviousVertex")
  end
end
show(chain:getVertexCount(), chain:getPoint(3))

local world = physics.newWorld()
local body = physics.newBody(world, 100, 50, "dynamic")
local model = physics.newCircleShape(10, 0, 16)
local fixture = physics.newFixture(body, model, 3)
model:setRadius(1)
model:setPoint(2, 3)
show(model:getRadius(), fixture:getShape():getRadius(), fixture:getShape() == fixture:getShape(), model:getPoint())
local getters = "getType getDensity getFriction getRestitution isSensor getCategory getMask getGroupIndex getFilterData"
ask(fixture, getters .. " getBoundingBox getMassData getBody getUserData")
fixture:setCategory(2, 16)
fixture:setMask({ 1, 3 })
fixture:setGroupIndex(-4)
fixture:setDensity(2)
fixture:setFriction(0.7)
fixture:setRestitution(0.3)
fixture:setSensor(true)
ask(fixture, getters)
show(fixture:testPoint(120, 50), fixture:rayCast(0, 45, 200, 45, 1))
show(physics.getDistance(fixture, physics.newFixture(physics.newBody(world, 300, 80), physics.newRectangleShape(20, 20))))

physics.newFixture(body, physics.newRectangleShape(0, 30, 60, 10))
local all = [[getPosition getAngle getTransform getX getY getType getMass getInertia getMassData getLocalCenter getWorldCenter
  getLinearVelocity getAngularVelocity getLinearDamping getAngularDamping getGravityScale isActive isAwake isBullet
  isFixedRotation isSleepingAllowed]]
ask(body, all)
body:setTransform(10, 20, 0.7)
body:applyLinearImpulse(30, 10, 0, 0)
body:applyAngularImpulse(200)
body:applyForce(100, 0)
body:applyTorque(5000)
body:setLinearDamping(0.5)
body:setAngularDamping(0.25)
body:setGravityScale(2)
body:setBullet(true)
body:setSleepingAllowed(false)
world:setGravity(0, 100)
world:update(0.1)
ask(body, all)
for name in ([[getWorldPoint getWorldVector getLocalPoint getLocalVector getLinearVelocityFromWorldPoint
  getLinearVelocityFromLocalPoint getWorldPoints getLocalPoints]]):gmatch("%S+") do
  show(name, body[name](body, 7, 9, 20, 30))
end
body:setMass(0.5)
ask(body, "getMassData")
body:setInertia(9000)
ask(body, "getMassData")
body:setMassData(1, 2, 3, 4000)
ask(body, "getMassData")
body:resetMassData()
body:setFixedRotation(true)
ask(body, "getMassData")
body:setType("kinematic")
world:translateOrigin(5, 5)
ask(body, "getType getMass getPosition")
ask(world, "getGravity getBodyCount getJointCount getContactCount isLocked isSleepingAllowed")
love.event.quit()
