-- A handler of "bump" may destroy and collect anything, and the bodies end with their world.
local RigidBody = require("sandbox.rigid_body")
local Ball = Actor:extend("Ball")
function Ball:init()
  self:add_component(RigidBody, { radius = 5, gravity = 0, vx = -self.x })
  self:on("bump", function(other, nx)
    print(self.name, other.name, nx)
    other:destroy()
    gc.collect()
    self.world:spawn(Ball, { x = 0, y = 100 })
  end)
end
game:open(Level):spawn(Ball, { x = -50 })
game.world:spawn(Ball, { x = 50 })
game:step(90) --> Ball_1	Ball_2	-1
game:open(Level)
print(gc.count(RigidBody)) --> 0
