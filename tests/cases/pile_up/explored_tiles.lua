-- A map remembers which of its 2,500 tiles have been seen, ever more slowly.
local seen = {}
game:open(Level)
game:every(0.1, function() seen[math.random(50) .. "," .. math.random(50)] = true end)
game:step(600)
