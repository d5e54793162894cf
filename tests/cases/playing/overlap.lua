-- "overlap" fires on both actors when contact begins, once for the pair, in spawn order.
local Ball = Actor:extend("Ball")
function Ball:init()
  self:add_component(Collider, { radius = 5 })
  self:add_component(Collider, { w = 10, h = 2 })
  self:on("overlap", function(other) print(self.name, other.name) end)
end

local world = game:open(Level:extend("Field"))
local a = world:spawn(Ball, { name = "a", x = 8 })
local b = world:spawn(Ball, { name = "b", x = 16 })
world:spawn(Ball, { name = "c", x = 0 })
world:spawn(Ball, { name = "touching", x = 26 })
game:create_world(Level:extend("Other")):spawn(Ball, { name = "elsewhere", x = 8 })
game:step(3)
--> a	b
--> b	a
--> a	c
--> c	a
local others = a:component(Collider):overlapping()
print(#others, others[1].name, others[2].name, b:component(Collider):overlapping()[1].name)
--> 2	b	c	a

b.y = 100
game:step()
b.x, b.y = 15, 0
world:set_time_scale(0)
game:step()
print("stopped")
--> stopped
world:set_time_scale(1)
game:step()
--> a	b
--> b	a
