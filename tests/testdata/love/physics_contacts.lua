require("probe")
local physics, show, ask = love.physics, require("rough").show, require("rough").ask

local world, frame = physics.newWorld(0, 300), 0
local function thing(name, x, y, type, shape)
  local body = physics.newBody(world, x, y, type)
  local fixture = physics.newFixture(body, shape)
  fixture:setUserData(name)
  return body, fixture
end
local function names(a, b) return a:getUserData() .. "/" .. b:getUserData() end
local function step(frames)
  for _ = 1, frames do
    frame = frame + 1
    world:update(1 / 60)
  end
end

local floor = thing("floor", 0, 100.004, "static", physics.newRectangleShape(600, 20))
thing("hill", 400, 100, "static", physics.newChainShape(false, 0, 0, 60, 10, 120, 10))
select(2, thing("gate", 100, 40, "static", physics.newCircleShape(10))):setSensor(true)
local box = thing("box", 0, 50, "dynamic", physics.newRectangleShape(20, 20))
local ball, ball_fixture = thing("ball", 100, 0, "dynamic", physics.newCircleShape(8))
local ghost = thing("ghost", -100, 50, "dynamic", physics.newCircleShape(8))
local refused = thing("refused", -200, 60, "dynamic", physics.newCircleShape(8))
local shy, shy_fixture = thing("shy", 200, 60, "dynamic", physics.newCircleShape(8))
thing("stone", 420, 70, "dynamic", physics.newCircleShape(8))
thing("doomed", -50, 70, "dynamic", physics.newCircleShape(8))
ball_fixture:setRestitution(0.4)
shy_fixture:setMask(1)

local solved = {}
world:setContactFilter(function(a, b) return not names(a, b):find("refused") end)
world:setCallbacks(function(a, b, contact)
  show(frame, "begin", names(a, b), world:isLocked(), contact:getChildren())
  if not a:isSensor() then show(contact:getNormal()) end
  if b ~= ball_fixture then show(contact:getPositions()) end
  ask(contact, "isTouching isEnabled getFriction getRestitution getTangentSpeed")
  if b:getUserData() == "doomed" then
    b:getBody():destroy()
    show(b:isDestroyed())
  end
end, function(a, b) show(frame, "end", names(a, b), world:isLocked()) end, function(_, b, contact)
  if b:getUserData() == "ghost" then contact:setEnabled(false) end
end, function(a, b, _, ...)
  if not solved[names(a, b)] then show(frame, "solved", names(a, b), ...) end
  solved[names(a, b)] = true
end)

step(60)
for _, body in ipairs({ box, ball, ghost, refused, shy }) do show(math.floor(body:getX() + 0.25), math.floor(body:getY() + 0.25)) end
step(90)
show(box:isAwake(), box:isTouching(floor), box:isTouching(ball), #box:getContacts(), world:getBodyCount())
local contact = box:getContacts()[1]
show(contact == box:getContacts()[1], names(contact:getFixtures()))

for _, answer in ipairs({ 1, 0, -1, "clip" }) do
  local hits = {}
  world:rayCast(-250, 85, 250, 85, function(fixture, x, y, nx, ny, fraction)
    hits[#hits + 1] = { fraction, fixture:getUserData(), x, y, nx, ny }
    return answer == "clip" and fraction or answer
  end)
  table.sort(hits, function(a, b) return a[1] < b[1] end)
  if answer == 0 then show(#hits) else show(unpack(hits[1])) end
end
local found = {}
world:queryBoundingBox(-20, 70, 120, 85, function(fixture)
  found[#found + 1] = fixture:getUserData()
  return true
end)
table.sort(found)
show(unpack(found))

box:setActive(false)
show(contact:isDestroyed())
ball_fixture:destroy()
box:setActive(true)
step(5)
box:setType("static")
box:setType("dynamic")
step(5)
for _, body in ipairs(world:getBodies()) do show(body:getType(), #body:getFixtures()) end
world:destroy()
show(box:isDestroyed(), shy_fixture:isDestroyed())
love.event.quit()
