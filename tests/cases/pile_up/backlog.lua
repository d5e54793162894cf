-- Three jobs come in for every two that are done.
local jobs = {}
game:open(Level)
game:every(0.2, function() table.insert(jobs, { due = game.time }) end) --! pile-up table
game:every(0.3, function() table.remove(jobs, 1) end)
game:step(600)
