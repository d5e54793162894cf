-- Events are sent, and forgotten, every two minutes.
local outbox = {}
game:open(Level)
game:every(0.1, function() outbox[#outbox + 1] = game.frame end)
game:every(130, function() outbox = {} end)
game:step(600)
