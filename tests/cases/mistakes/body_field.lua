-- Box2D's own word for a body's field does nothing here.
local body = game:open(Level):spawn(Actor):add_component(require("sandbox.rigid_body"), { radius = 4 })
body.restitution = 0.8 --! misspelt RigidBody
game:step(2)
