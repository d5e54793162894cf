local Missile = Actor:extend("Missile")
Missile:property("target")
local world = game:open(Level:extend("Space"))
local first, second, missile = world:spawn(Actor), world:spawn(Actor), world:spawn(Missile:extend("Torpedo"))

missile.target = first
missile.target = second
first:destroy()
game:step()
assert(missile.target == second, "only the present target clears it")
missile.target = first
assert(missile.target == nil, "storing a sealed object stores nil")
rawset(missile, "target", first)
assert(missile.target == nil)
