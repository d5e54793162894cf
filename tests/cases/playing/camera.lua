-- A world draws through its newest camera, which centres its actor.
local Probe = Actor:extend("Probe")
function Probe:draw() print(gfx.transform_point(110, 50)) end

local world = game:open(Level:extend("Field"))
local probe = world:spawn(Probe, { x = 100, y = 50, angle = math.pi })
game:step()
--> 110	50
local first = probe:add_component(Camera)
local second = probe:add_component(Camera, { zoom = 2 })
game:step()
--> 500	270
print(second:to_world(500, 290))
--> 110	60
print(second:to_screen(110, 60))
--> 500	290
second:destroy()
game:step()
--> 490	270
first.rotates = true
game:step()
--> 470	270
assert(not pcall(function() first.zoom = 0 end))
print(first.zoom)
--> 1
probe:destroy()
