require("probe")
local physics = love.physics
local world = physics.newWorld()
local a, b = physics.newBody(world, 0, 0, "dynamic"), physics.newBody(world, 10, 0, "dynamic")
local circle = physics.newCircleShape(20)
local fixture = physics.newFixture(a, circle)
physics.newFixture(b, circle)

local function fails(...) print((tostring(select(2, pcall(...))):gsub("^.-:%d+: ", ""))) end

fails(physics.setMeter, 0.5)
fails(physics.newBody, world, 0, 0, "floating")
fails(physics.newBody, world, 0 / 0, 0)
fails(physics.newCircleShape, 1, 2)
fails(physics.newRectangleShape, 1, 2, 3)
fails(physics.newPolygonShape, 0, 0, 1, 1)
fails(physics.newPolygonShape, 0, 0, 1, 1, 2)
fails(physics.newPolygonShape, 0, 0, 30, 30, 60, 60)
fails(physics.newPolygonShape, { 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 5, 7, 3, 9, 9 })
fails(physics.newChainShape, true, 0, 0, 1, 1)
fails(physics.newChainShape, false, 0, 0, 0, 0)
fails(physics.newFixture, physics.newBody(world, 0, 900, "dynamic"), physics.newRectangleShape(0, 0))
fails(physics.newDistanceJoint, a, a, 0, 0, 1, 1)
fails(physics.newMouseJoint, physics.newBody(world, 0, 0, "kinematic"), 0, 0)
fails(fixture.setCategory, fixture, 17)
fails(fixture.setDensity, fixture, -1)
fails(fixture.getBoundingBox, fixture, 2)
fails(a.applyForce, a, 1, 2, 3)
fails(a.setUserData, a)
fails(world.rayCast, world, -100, 0, 100, 0, function() end)

world:setCallbacks(function()
  fails(physics.newBody, world)
  fails(physics.newFixture, a, circle)
  fails(physics.newWeldJoint, a, b, 0, 0)
  fails(a.setPosition, a, 1, 1)
  fails(a.setActive, a, false)
  fails(a.setMass, a, 3)
end)
world:update(0.1)
world:setCallbacks()

-- A world that nothing holds destroys its bodies, even if their user data holds them.
local function abandon(keep)
  local lost = physics.newWorld()
  local body = physics.newBody(lost)
  body:setUserData({ body = body })
  if keep then lost:setCallbacks(function() return lost end) end
  return body
end
local orphan, kept = abandon(false), abandon(true)
collectgarbage()
collectgarbage()
print(orphan:isDestroyed(), kept:isDestroyed())

-- A body that the script has released stays in its world.
local released = physics.newBody(world, 7, 7)
released:setUserData("still here")
released:release()
print(world:getBodies()[1]:getUserData())
love.event.quit()
