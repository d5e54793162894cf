local Turret, Tank = Actor:extend("Turret"), Actor:extend("Tank")
function Tank:begin_play()
  self.parts = { turret = self.world:spawn(Turret) } --! orphan Turret
end
function Tank:explode() self.parts.turret:destroy(); self:destroy() end
local world = game:open(Level)
world:spawn(Tank):after(1, Tank.explode)
world:spawn(Tank):after(1, Tank.destroy)
game:step(600)
