-- The first run sees just one of them start.
local Weather = Subsystem:extend("Weather")
function Weather:begin_play()
  self:every(6, function()
    self:every(1, function() self.drops = math.random(9) end) --! pile-up timer
  end)
end
game:open(Level)
game:subsystem(Weather)
game:step(600)
