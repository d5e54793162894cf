-- One shot hits just after its gunner dies, which does not show that the others should have ended.
local Gunner, Shot = Actor:extend("Gunner"), Actor:extend("Shot")
function Gunner:begin_play()
  self.shot = self.world:spawn(Shot)
  self.shot:after(self.range, Shot.destroy)
end
function Gunner:die() self:destroy() end
local world = game:open(Level)
world:spawn(Gunner, { range = 1.5 }):after(1, Gunner.die)
world:spawn(Gunner, { range = 9 }):after(1, Gunner.destroy)
game:step(600)
