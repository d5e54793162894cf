-- No speed takes a character through a wall.
local Character, Solid = require("sandbox.character"), require("sandbox.solid")
local world = game:open(Level)
world:spawn(Actor, { x = 100 }):add_component(Solid, { w = 20, h = 100 })
local hero = world:spawn(Actor)
local body = hero:add_component(Character, { w = 10, h = 10, gravity = 0, vx = math.huge })
game:step(2)
print(hero.x, hero.y, body.vx, body.vy) --> 85	0	0	0
