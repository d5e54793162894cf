local function announcing(base, name)
  local class = base:extend(name)
  function class:begin_play() print("begin", name) end
  function class:end_play(reason) print("end", name, reason) end
  return class
end
game:on("world_begin", function(world) print("world_begin", world.name, game.world == world) end)
game:on("world_end", function(world, reason) print("world_end", world.name, reason) end)

local world = game:open(announcing(Level, "Old"))
--> world_begin	Old	true
--> begin	Old
world:subsystem(announcing(Subsystem, "Rules"))
--> begin	Rules
local actor = world:spawn(announcing(Actor, "Unit"))
--> begin	Unit
actor:add_component(announcing(Component, "Part"))
--> begin	Part
actor:on("destroyed", error)
game:open(announcing(Level, "New"))
--> world_end	Old	travel
--> end	Unit	travel
--> end	Part	travel
--> end	Old	travel
--> end	Rules	travel
--> world_begin	New	true
--> begin	New
--> world_end	New	quit
--> end	New	quit
