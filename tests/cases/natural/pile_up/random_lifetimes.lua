-- Each fish has a small chance of leaving in each second.
local Fish = Actor:extend("Fish")
function Fish:begin_play() self:every(1, function() if math.random() < 0.01 then self:destroy() end end) end
game:open(Level).level:every(0.5, function(level) level:spawn(Fish) end)
game:step(600)
