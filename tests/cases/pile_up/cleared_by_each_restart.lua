-- Debris is never destroyed, but a round lasts only 40 seconds.
local Round = Level:extend("Round")
function Round:begin_play()
  self:every(0.2, function() self:spawn(Actor) end)
  self:after(40, function() game:open(Round) end)
end
game:open(Round) game:step(600)
