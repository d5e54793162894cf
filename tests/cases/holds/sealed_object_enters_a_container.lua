local Squad = Actor:extend("Squad")
Squad:property("members")
local world = game:open(Level)
local orc, squad = world:spawn(Actor), world:spawn(Squad)
orc:destroy()
game:step()
squad.members = { orc }
print(squad.members[1])
--> false
