-- The fields that Go keeps are listed, copied and checked like the others.
local actor = game:open(Level:extend("Field")):spawn(Actor, { x = 1 })
actor:add_component(Mover, { vx = 60 })
local before = actor.x
game:step()
local copy = {}
for key, value in pairs(actor) do
  copy[key] = value
  print(key, value, type(value))
end
--> x	2	number
--> y	0	number
--> angle	0	number
local twin = game.world:spawn(Actor, copy)
game:step()
print(before, copy.x, twin.x, rawget(actor, "x"))
--> 1	2	2	3

rawset(actor, "x", 50)
game:step()
print(actor.x)
--> 51
actor.x = nil
game:step()
print(actor.x)
--> 1
print((select(2, pcall(function() actor.y = "up" end)):match("'y.*")))
--> 'y' of Actor must be a number, since a component is placed by it; got "up"

actor:destroy()
actor.x = actor.x + 1
print(actor.x)
--> 2
game:step()
pcall(function() return actor.x end) --! use-after-destroy Actor
pcall(function() actor.y = 1 end) --! use-after-destroy Actor
