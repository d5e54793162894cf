-- One caller in 150 must still be named, or a comment on the other would excuse it.
local Shot = Actor:extend("Shot")
local function fire() game.world:spawn(Shot) end --! pile-up Shot
game:open(Level)
game:every(0.1, function() fire() end) --^
game:every(15, function() fire() end) --^
game:step(600)
