-- A dynamic body moves its actor, and so does a character. A kinematic body only follows.
local Character, RigidBody = require("sandbox.character"), require("sandbox.rigid_body")
local world = game:open(Level)
local shover, faller = world:spawn(Actor, { w = 8, h = 8 }), world:spawn(Actor, { x = 50, w = 8, h = 8 })
shover:add_component(Character)
shover:add_component(RigidBody).type = "kinematic"
faller:add_component(Character)
faller:add_component(RigidBody) --! script-error RigidBody
game:step(5)
