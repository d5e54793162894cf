local Skipped, Chosen = Level:extend("Skipped"), Level:extend("Chosen")
function Skipped:begin_play() error("never") end
game:open(Level:extend("Start"))
game:after(0, function()
  game:open(Skipped)
  local world = game:open(Chosen, { fields = { depth = 2 } })
  assert(not pcall(world.spawn, world, Actor) and game.world.name == "Start")
end)

game:step()
assert(game.world.level:is_a(Chosen) and game.world.level.depth == 2 and gc.count(World) == 1)
