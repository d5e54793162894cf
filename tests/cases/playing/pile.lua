-- A pile whose contacts would fill memory is reported instead.
local world = game:open(Level:extend("Field"))
for _ = 1, 2100 do
  world:spawn(Actor):add_component(Collider, { radius = 1 }) --! script-error Collider
end
game:step()
game:open(Level:extend("Empty"))
