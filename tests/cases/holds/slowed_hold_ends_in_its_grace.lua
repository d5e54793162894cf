local Turret, Ship = Actor:extend("Turret"), Actor:extend("Ship")
local function aim(world)
  local turret, ship = world:spawn(Turret), world:spawn(Ship)
  turret.target = ship
  turret:after(3, function() turret.target = nil end)
  ship:destroy()
end
aim(game:open(Level))
game.world:set_time_scale(0.25)
game:step(60)
