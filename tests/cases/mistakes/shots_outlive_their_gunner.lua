-- A shot is meant to fly on, even if another ended in the same frame as its gunner.
local Gunner, Shot = Actor:extend("Gunner"), Actor:extend("Shot")
function Gunner:begin_play()
  self.last_shot = self.world:spawn(Shot)
  self.last_shot:after(self.range, Shot.destroy)
  self:after(1, self.destroy)
end
local world = game:open(Level)
world:spawn(Gunner, { range = 1 })
world:spawn(Gunner, { range = 9 })
game:step(700)
