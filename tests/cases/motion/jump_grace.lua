-- A jump counts just after leaving a ledge and just before landing, but never twice.
local Character, Solid = require("sandbox.character"), require("sandbox.solid")
local world = game:open(Level)
world:spawn(Actor, { y = 10 }):add_component(Solid, { w = 100, h = 10 })
local hero = world:spawn(Actor)
local body = hero:add_component(Character, { w = 10, h = 10 })
hero:on("jumped", function() print("jumped") end)

game:step()
hero.x = 200
game:step(3)
print(body:is_on_floor(), body:jump(100), body:jump(100)) --> false	true	false
game:step(20) --> jumped

hero.x, hero.y, body.vy = 0, -3, 60
print(body:jump(100)) --> false
game:step(4) --> jumped
print(body.vy < 0) --> true

hero.y, body.vy = -100, 0
body:jump(100)
game:step(60)
print(body:is_on_floor()) --> true
