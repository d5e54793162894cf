-- Only game.world draws by itself. A world is not drawn inside itself, nor once it is dead.
local main = game:open(Level:extend("Main"))
local replay = game:create_world(Level:extend("Replay"))
local Mirror = Actor:extend("Mirror")
function Mirror:draw()
  print("in", gfx.transform_point(960, 540))
  print(gfx.draw_world(self.world), gfx.draw_world(main))
end
replay:spawn(Mirror)
game:step()

local monitor = main:spawn(Actor)
function monitor.draw() print("drawn", gfx.draw_world(replay, 10, 20, 96, 54)) end
game:step()
--> in	106	74
--> false	false
--> drawn	true
monitor:destroy()
local dead = replay
replay = nil
dead:teardown()
print(gfx.draw_world(dead))
--> false
