local Turret, Orc = Actor:extend("Turret"), Actor:extend("Orc", { hp = 1 })
function Turret:aim(orc)
  self.target = orc --^
end
function Turret:fire()
  local target = self.target
  self.target = nil
  target.hp = 0 --! use-after-destroy Orc
end
local world = game:open(Level)
local turret, orc = world:spawn(Turret), world:spawn(Orc)
turret:aim(orc)
orc:destroy()
turret:after(1, turret.fire)
game:step(70)
