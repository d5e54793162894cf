-- A ray hits the nearest thing that its mask has, where that is now.
local Solid, RigidBody = require("sandbox.solid"), require("sandbox.rigid_body")
local world = game:open(Level)
local function thing(name, x, class, fields) return world:spawn(Actor, { name = name, x = x }):add_component(class, fields).owner end
local function cast(...)
  local actor, x, y, nx, ny = world:raycast(...)
  print(actor and string.format("%s %g %g %.1f %.1f", actor.name, x, y, nx, ny))
end
local wall = thing("wall", 100, Solid, { w = 10, h = 10 })
thing("shelf", 20, Solid, { w = 10, h = 10, one_way = true })
thing("ghost", 40, Collider, { radius = 2, layer = "ghost" })
thing("wedge", 200, RigidBody, { points = { -10, 10, 10, 10, 10, -10 }, layer = "junk" })

cast(0, 0, 500, 0) --> wall 95 0 -1.0 0.0
cast(0, 0, 94, 0) --> nil
cast(20, -50, 20, 50) --> shelf 20 -5 0.0 -1.0
cast(20, 50, 20, -50) --> nil
cast(0, 0, 500, 0, { mask = "ghost" }) --> ghost 38 0 -1.0 0.0
cast(0, 0, 500, 0, { ignore = wall }) --> wedge 200 0 -0.7 -0.7
cast(100, 0, 500, 0, { mask = 1 }) --> nil
wall.x = 60
cast(0, 0, 500, 0) --> wall 55 0 -1.0 0.0
cast(0, 0, 0, 0) --> nil
print(select(2, pcall(world.raycast, world, 0, 0, 1, 1, { masks = 1 })):match("unknown option 'masks'")) --> unknown option 'masks'
