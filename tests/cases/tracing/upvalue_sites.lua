local world = game:open(Level:extend("Arena"))
local assigned
function remember(actor)
  assigned = actor --! zombie Assigned
end
remember(world:spawn(Actor:extend("Assigned")))
assigned:destroy()

local declared = world:spawn(Actor:extend("Declared"))
local function unreachable() return declared end
later = {}
function later.first() --! zombie Declared
  return declared
end
function nearest()
  return declared
end
unreachable():destroy()
