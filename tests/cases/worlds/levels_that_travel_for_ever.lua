local Loop = Level:extend("Loop")
function Loop:begin_play()
  game:open(Loop) --! script-error Loop
end

-- With no frame running each travel happens inside the last, up to the limit.
game:open(Loop)

-- In a frame they take turns, and reach the limit only when the frames stop.
local Relay = Level:extend("Relay")
function Relay:begin_play() game:open(Relay) end --! script-error Relay
game:after(0, function() game:open(Relay) end)
game:step(3)
assert(game.frame == 3 and game.world.name == "Relay")
