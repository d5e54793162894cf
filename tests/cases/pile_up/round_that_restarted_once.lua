-- The first run sees just one more, and has no timer.
local Match = Level:extend("Match", { clock = 0 })
function Match:start_round()
  self:listen(game, "goal", function() self.goals = 1 end) --! pile-up subscription
end
function Match:begin_play() self:start_round() end
function Match:tick(dt)
  self.clock = self.clock + dt
  if self.clock > 8 then self.clock = 0 self:start_round() end
end
game:open(Match)
game:step(600)
