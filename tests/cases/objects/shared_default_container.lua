local Radar = Subsystem:extend("Radar", { blips = {} })
Radar:property("blips")

table.insert(game:subsystem(Radar).blips, game:open(Level:extend("Arena")):spawn(Actor))
game:open(Level:extend("Menu"))
assert(Radar.blips[1] == false)
