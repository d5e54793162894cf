-- The ring takes an hour to fill.
local Stats = Subsystem:extend("Stats")
function Stats:init() self.samples, self.at = {}, 0 end
function Stats:begin_play()
  self:every(1, function()
    self.at = self.at % 3600 + 1
    self.samples[self.at] = game.frame
  end)
end
game:open(Level)
game:subsystem(Stats)
game:step(600)
