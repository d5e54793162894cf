-- Orphans also pile up, which is the same cause.
local Bar, Orc = Actor:extend("Bar"), Actor:extend("Orc")
function Orc:begin_play()
  self.bar = self.world:spawn(Bar) --! orphan Bar x?
  self:after(1, math.random() < 0.3 and self.destroy or self.die)
end
function Orc:die() self.bar:destroy(); self:destroy() end
game:open(Level).level:every(0.3, function(level) level:spawn(Orc) end)
game:step(600)
