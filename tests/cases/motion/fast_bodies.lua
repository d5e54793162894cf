-- No body passes through a thin wall, and a bullet does not pass through a thin body.
local Solid, RigidBody = require("sandbox.solid"), require("sandbox.rigid_body")
local world = game:open(Level)
world:spawn(Actor, { x = 100 }):add_component(Solid, { w = 0.5, h = 5000 })
local shots = {}
for i = 1, 60 do
  local shape = i % 2 == 0 and { radius = 1 + i % 5 } or { w = 2, h = 12, spin = i }
  shape.vx, shape.gravity, shape.mask, shape.layer = 60 * i, 0, 1, "shot"
  shots[i] = world:spawn(Actor, { x = i % 7, y = 20 * i }):add_component(RigidBody, shape)
end
local plank = world:spawn(Actor, { x = -100 }):add_component(RigidBody, { w = 1, h = 50, gravity = 0, mass = 1000 })
local bullet = world:spawn(Actor):add_component(RigidBody, { radius = 1, vx = -3500, gravity = 0, bullet = true })
game:step(120)
for _, shot in ipairs(shots) do assert(shot.owner.x < 100, shot.owner.name) end
print(bullet.owner.x > plank.owner.x) --> true
