-- Platforms carry, push and crush a character, whichever way they move.
local Character, Solid = require("sandbox.character"), require("sandbox.solid")
local function scene(solid)
  local world = game:open(Level)
  local platform, hero = world:spawn(Actor, { name = "platform", y = 10 }), world:spawn(Actor)
  platform:add_component(Solid, solid)
  return platform:add_component(Mover), hero:add_component(Character, { w = 10, h = 10 })
end

for _, one_way in ipairs({ false, true }) do
  for _, velocity in ipairs({ { 90, 0 }, { -70, 500 }, { 33, -500 } }) do
    local mover, body = scene({ w = 40, h = 10, one_way = one_way })
    game:step()
    mover.vx, mover.vy = unpack(velocity)
    for _ = 1, 30 do
      game:step()
      local hero, platform = body.owner, mover.owner
      assert(body:is_on_floor() and math.abs(hero.x - platform.x) + math.abs(hero.y + 10 - platform.y) < 1e-6)
    end
  end
end

do -- A one-way platform that rises picks up a character that floats above it.
  local mover, body = scene({ w = 40, h = 2, one_way = true })
  body.gravity = 0
  game:step()
  mover.vy = -300
  game:step(20)
  print(body:floor().name, body:drop_through()) --> platform	true
  game:step(5)
  print(body:floor()) --> nil
end

local mover, body = scene({ w = 10, h = 100 })
mover.owner.x, mover.vx, body.gravity = -20, 60, 0
game.world:spawn(Actor, { x = 50 }):add_component(Solid, { w = 10, h = 100 })
body.owner:on("crushed", function(other)
  print(other.name, body.owner.x)
  body.owner:destroy()
end)
game:step(52) --> platform	40
