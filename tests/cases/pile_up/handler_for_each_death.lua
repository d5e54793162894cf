-- The game restarts by itself, and each life subscribes again.
local Run = Level:extend("Run")
function Run:begin_play()
  game:on("coin", function() end) --! pile-up subscription
  self:after(2 + math.random(), function() game:open(Run) end)
end
game:open(Run) game:step(600)
