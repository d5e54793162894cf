-- A kept actor's components work in the new world, and hold nothing of the old.
local player = game:open(Level:extend("First")):spawn(Actor)
player:add_component(Mover, { vx = 60 })
player:add_component(Collider, { radius = 2 })
player:add_component(Shape, { radius = 2 })
local camera = player:add_component(Camera)
player:on("overlap", function(other) print(other.name) end)
game.world:spawn(Actor, { name = "old" }):add_component(Collider, { radius = 50 })
game:step()
--> old
game:open(Level:extend("Second"), { keep = { player } })
game.world:spawn(Actor, { name = "new" }):add_component(Collider, { radius = 50 })
game:step()
--> new
print(player.x, camera:to_world(480, 270))
--> 2	2	0
print(gc.count(World))
--> 1
