-- A body's speed is what its fields say, whatever its type was before.
local RigidBody = require("sandbox.rigid_body")
local function body(fields)
  fields.radius, fields.gravity = 4, 0
  return game:open(Level):spawn(Actor):add_component(RigidBody, fields)
end
local function show(b) print(string.format("%.1f %.1f", b.owner.x, b.owner.angle)) end

local held = body{ type = "static", vx = 50, spin = 2 }
game:step(3)
held.type = "dynamic"
game:step(60)
show(held) --> 50.0 2.0

-- One that is carried by hand, and then let go, stays where it was put.
local carried = body{ type = "kinematic" }
for _ = 1, 5 do
  carried.owner.x = carried.owner.x + 2
  game:step()
end
carried.type = "dynamic"
game:step(60)
show(carried) --> 10.0 0.0

local upright = body{ fixed_rotation = true, spin = 1 }
game:step(60)
show(upright) --> 0.0 0.0
