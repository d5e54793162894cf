-- The timer repeats, and also starts itself again.
local Spawner = Actor:extend("Spawner")
function Spawner:wave()
  self:every(2, self.wave) --! pile-up timer
end
game:open(Level):spawn(Spawner):wave()
game:step(600)
