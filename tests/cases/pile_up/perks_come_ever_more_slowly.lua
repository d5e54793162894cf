-- The count follows the square root of the time.
local Hero = Actor:extend("Hero", { xp = 0, level = 1 })
function Hero:begin_play()
  self.perks = {}
  self:every(0.1, function()
    self.xp = self.xp + 1
    if self.xp >= 10 * self.level ^ 2 then self.level = self.level + 1 table.insert(self.perks, { rank = self.level }) end
  end)
end
game:open(Level):spawn(Hero)
game:step(600)
