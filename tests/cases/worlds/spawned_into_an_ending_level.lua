local Crate, Debris = Actor:extend("Crate"), Actor:extend("Debris")
function Crate:end_play() self.outer:spawn(Debris) end
function Debris:end_play(reason) print("debris", reason) end
game:on("level_loaded", function(level) print("loaded", level.name) end)
game:on("level_unloaded", function(level) print("unloaded", level.name) end)

local room = game:open(Level:extend("Hall")):load_level(Level:extend("Room"))
--> loaded	Room
room:spawn(Crate)
room:unload()
--> debris	unloaded
--> unloaded	Room
room:unload()
assert(#game.world:actors() == 0)
