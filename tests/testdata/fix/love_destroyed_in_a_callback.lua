local world, crate = love.physics.newWorld(0, 0), {}

local function box(kind)
  local body = love.physics.newBody(world, 0, 0, kind)
  love.physics.newFixture(body, love.physics.newRectangleShape(8, 8))
  return body
end

function love.load()
  box("static")
  crate.body = box("dynamic")
  world:setCallbacks(function()
    crate.body:destroy()
  end)
end

function love.update(dt) world:update(dt) end
