-- A counter sets the limit.
local Sky = Level:extend("Sky", { stars = 0 })
function Sky:begin_play()
  self:every(0.5, function()
    if self.stars < 1500 then
      self.stars = self.stars + 1
      self:spawn(Actor)
    end
  end)
end
game:open(Sky)
game:step(600)
