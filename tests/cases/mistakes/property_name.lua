local Turret = Actor:extend("Turret")
Turret:property("traget") --! misspelt Turret
Turret:property("spare", "slot_1")
function Turret:aim(at) self.target = at end
local turret = game:open(Level):spawn(Turret)
turret["slot_" .. 1] = turret
