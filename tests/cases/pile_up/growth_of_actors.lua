local world = game:open(Level)
local Puff = Actor:extend("Puff")
gc.check_growth(function()
  world:spawn(Puff) --! growth Puff
  game:step(1)
end)
