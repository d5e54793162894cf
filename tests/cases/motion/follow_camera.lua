-- The camera glides, minds its dead zone and bounds, shakes, and stays put when its target dies.
local world = game:open(Level)
local target = world:spawn(Actor, { x = 1000, y = 1000 })
local camera = world:spawn(Actor):add_component(require("sandbox.follow_camera"), { target = target, smoothing = 1 })
local function middle()
  local x, y = camera:to_world(480, 270)
  return string.format("%.0f %.0f", x, y)
end

print(middle()) --> 1000 1000
game:step()
target.x = 1100
game:step(60)
print(middle()) --> 1063 1000
camera:snap()
print(middle()) --> 1100 1000

camera.smoothing, camera.dead_zone_w = 0, 40
game:step()
target.x = 1150
game:step()
print(middle()) --> 1130 1000

camera.bounds = { 0, 900, 1500, 100 }
print(middle()) --> 1020 950

camera:shake(20, 0.5)
game:step(2)
print(middle() ~= "1020 950") --> true
target:destroy()
target = nil
game:step(40)
print(middle(), camera.target) --> 1020 950	nil
