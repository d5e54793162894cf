local Run = Level:extend("Run")
function Run:begin_play()
  game:on("coin", function() end) --! pile-up subscription
  self:after(6, function() game:open(Run) end)
end
game:open(Run) game:step(600)
