local Turret, Ship = Actor:extend("Turret"), Actor:extend("Ship")
function Turret:tick() if not is_valid(self.target) then self.target = nil end end
local function aim(world)
  local turret, ship = world:spawn(Turret), world:spawn(Ship)
  turret.target = ship
  ship:destroy()
end
aim(game:open(Level))
game.world:set_time_scale(0)
game:step(60)
