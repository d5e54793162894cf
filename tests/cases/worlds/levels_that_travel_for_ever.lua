local Loop = Level:extend("Loop")
function Loop:begin_play() game:open(Loop) end

game:open(Loop)
game:step(3)
assert(game.frame == 3 and game.world.name == "Loop")
