-- Spawns, ticks and tears down COUNT actors with two components each, as crowd.gd does in Godot.
-- With MOVER, one of the components moves the actor in place of a script.
local FRAMES = 60

local Drifter = Actor:extend("Drifter")
local First, velocity = Component, nil

if MOVER then
  First, velocity = Mover, { vx = 1, vy = 2 }
else
  function Drifter:tick(dt)
    self.x = self.x + self.vx * dt
    self.y = self.y + self.vy * dt
  end
end

local function measure(name, times, work)
  local start = os.clock()
  work()
  print(string.format("%s=%f", name, (os.clock() - start) * 1e9 / (COUNT * times)))
end

game:open(Level:extend("Crowd"))
measure("spawn", 1, function()
  local world = game.world
  for _ = 1, COUNT do
    local actor = world:spawn(Drifter, { x = 0, y = 0, vx = 1, vy = 2 })
    actor:add_component(First, velocity)
    actor:add_component(Component)
  end
end)
game:step(2)
measure("tick", FRAMES, function() game:step(FRAMES) end)
assert(game.world:actors(Drifter)[COUNT].y > 2, "the crowd did not move")
measure("travel", 1, function() game:open(Level:extend("Empty")) end)
assert(gc.count(Drifter) == 0, "the crowd was not collected")
