-- A Mover moves its actor once a frame, by its world's time, and its fields are like any others.
local world = game:open(Level:extend("Field"))
local actor = world:spawn(Actor)
local mover = actor:add_component(Mover, { vx = 60 })
print(actor.x, actor.y, actor.angle, mover.vy, mover.drag)
--> 0	0	0	0	0
game:step(3)
print(actor.x)
--> 3
actor.x, mover.vx, mover.vy = 100, 0, -120
world:set_time_scale(0.5)
game:step(2)
print(actor.x, actor.y)
--> 100	-2
world:set_time_scale(0)
game:step(2)
print(actor.y)
--> -2

world:set_time_scale(1)
mover.vy, mover.drag = 80, math.log(2)
game:step(60)
print(string.format("%.6f", mover.vy))
--> 40.000000

mover:destroy()
local y = actor.y
game:step()
print(actor.y == y)
--> true
