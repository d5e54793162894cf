local Orc, Bar = Actor:extend("Orc"), Actor:extend("Bar")
function Orc:begin_play()
  self.bar = self.world:spawn(Bar) --! orphan Bar
end
function Orc:die()
  self.bar:destroy()
  self:after(0.5, self.destroy)
end
function Orc:fall()
  self:destroy()
end
local world = game:open(Level)
world:spawn(Orc):after(1, Orc.die)
world:spawn(Orc):after(2, Orc.fall)
game:step(600)
