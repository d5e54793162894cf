-- A force lasts for a step, and so is not saved up while the world takes none.
local world = game:open(Level)
local body = world:spawn(Actor):add_component(require("sandbox.rigid_body"), { radius = 4, gravity = 0 })
world:set_time_scale(0)
for _ = 1, 30 do
  body:apply_force(600, 0)
  body:apply_torque(600)
  game:step()
end
world:set_time_scale(1)
body:apply_force(600, 0)
game:step()
print(string.format("%.1f %.1f", body.vx, body.spin)) --> 10.0 0.0
