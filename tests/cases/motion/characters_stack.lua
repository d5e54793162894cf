-- An actor with a Character and a Solid can be stood on, and carries its rider.
local Character, Solid = require("sandbox.character"), require("sandbox.solid")
local world = game:open(Level)
world:spawn(Actor, { y = 100 }):add_component(Solid, { w = 1000, h = 10 })
local function crate(y)
  local actor = world:spawn(Actor, { y = y })
  actor:add_component(Collider, { w = 10, h = 10 })
  actor:add_component(Solid)
  return actor:add_component(Character)
end
local bottom, top = crate(50), crate(0)
game:step(60)
print(bottom.owner.y, top.owner.y, top:floor() == bottom.owner) --> 90	80	true
bottom.vx = 60
game:step(60)
print(math.floor(bottom.owner.x + 0.5), math.floor(top.owner.x + 0.5)) --> 60	60

-- A floor that dies holds nothing up, and is not held.
bottom.owner:destroy()
bottom = nil
print(top:floor()) --> nil
game:step(30)
gc.collect()
print(top.owner.y, gc.count(Character)) --> 90	1
