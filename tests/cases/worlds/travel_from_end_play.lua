-- Travel asked for in the middle of a destroy waits until that is over.
local Player, Part = Actor:extend("Player"), Component:extend("Part")
function Player:end_play() game:open(Level:extend("GameOver")) end
function Part:end_play(reason) print(reason, is_valid(self.owner)) end
local player = game:open(Level:extend("Arena")):spawn(Player)
player:add_component(Part)

player:destroy()
--> destroyed	true
assert(game.world.name == "GameOver")
