-- A body that outlives its actor in a script's variable is a zombie like any other.
local RigidBody = require("sandbox.rigid_body")
local actor = game:open(Level):spawn(Actor)
last_body = actor:add_component(RigidBody, { radius = 1 }) --! zombie RigidBody
game:step()
actor:destroy()
actor = nil
last_body:apply_impulse(1, 1)
game:step(30)
gc.collect()
