-- The list is reported for what it holds, and not again for growing.
local Orc = Actor:extend("Orc")
game:open(Level)
game.world.level.kills = {}
game.world.level:every(1, function(level)
  local orc = level:spawn(Orc)
  local kill = { victim = orc } --! zombie Orc x?
  table.insert(level.kills, kill)
  orc:destroy()
end)
game:step(600)
