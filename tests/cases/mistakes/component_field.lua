local Dot = Shape:extend("Dot", { colour = { 1, 0, 0 } }) --! misspelt Dot
local ball = game:open(Level):spawn(Actor)
ball:add_component(Dot, { raduis = 4 }) --! misspelt Dot
local mover = ball:add_component(Mover, { top_speed = 9, width = 2 })
mover.velocity_x = 3 --! misspelt Mover
local box = ball:add_component(Collider, { height = 2 })
print(box.height)
--> 2
