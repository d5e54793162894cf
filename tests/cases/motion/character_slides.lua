-- A character lands, slides to a wall and hits a ceiling, and hears of each once.
local Character, Solid = require("sandbox.character"), require("sandbox.solid")
local world = game:open(Level)
local function block(name, x, y, w, h) world:spawn(Actor, { name = name, x = x, y = y }):add_component(Solid, { w = w, h = h }) end
block("floor", 0, 60, 400, 20)
block("wall", 60, 0, 0.5, 200)
block("ceiling", 0, 0, 400, 20)

local hero = world:spawn(Actor, { y = 30 })
local body = hero:add_component(Character, { w = 10, h = 10 })
hero:on("bump", function(other, nx, ny, speed) print(other.name, nx, ny, speed > 100) end)
game:step(30) --> floor	0	-1	true
print(hero.y, body.vy, body:is_on_floor(), body:wall()) --> 45	0	true	nil

body.vx = 1e9
game:step() --> wall	-1	0	true
body.vx = 50
game:step()
print(hero.x, body.vx, body:wall().name, select(2, body:wall())) --> 54.75	0	wall	1

print(body:jump(3000)) --> true
game:step() --> ceiling	0	1	true
print(hero.y, body:is_on_ceiling(), body:is_on_floor()) --> 15	true	false

-- One that is put a little way into the floor steps out of it.
hero.y = 48
game:step() --> floor	0	-1	false
print(hero.y) --> 45

body.mask = "water"
game:step(30)
print(hero.y > 100) --> true
