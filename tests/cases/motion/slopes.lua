-- A character walks over a hill at any speed, without leaving the ground. Rays and bodies meet the same hill.
local Character, Solid, RigidBody = require("sandbox.character"), require("sandbox.solid"), require("sandbox.rigid_body")
local function add(name, x, y, fields)
  local actor = game.world:spawn(Actor, { name = name, x = x, y = y })
  actor:add_component(Solid, fields)
  return actor
end
local function hill()
  game:open(Level)
  add("ground", 0, 10, { w = 2000, h = 20 })
  add("up", 40, -20, { w = 40, h = 40, slope = "up" })
  add("top", 70, -20, { w = 20, h = 40 })
  add("down", 120, -20, { w = 80, h = 40, slope = "down" })
end
local function walker(x, vx)
  local actor = game.world:spawn(Actor, { x = x, y = -5 })
  return actor, actor:add_component(Character, { w = 10, h = 10, vx = vx })
end
local function height(x) return math.max(0, math.min(x + 5 - 20, 40, (160 - (x - 5)) / 2)) end

for _, vx in ipairs({ 37, -37, 120, -120, 700, -700 }) do
  hill()
  local start = vx > 0 and 0 or 180
  local hero, body = walker(start, vx)
  for frame = 1, 180 * 60 / math.abs(vx) do
    game:step()
    assert(math.abs(hero.x - start - vx * frame / 60) < 1e-4, "it keeps its speed")
    assert(math.abs(hero.y + 5 + height(hero.x)) < 1e-4 and body:is_on_floor(), "it follows the ground")
    assert(not body:is_at_ledge(), "a slope is no ledge")
  end
end

hill()
local hero, body = walker(0, 60)
game:step(30)
body.vx = 0
game:step(60)
print(math.floor(hero.x + 0.5), math.floor(hero.y + 0.5), body:floor().name) --> 30	-20	up

add("wall", 50, -50, { w = 10, h = 100 })
for _ = 1, 30 do
  body.vx = 200
  game:step()
end
print(hero.x, hero.y, body:wall().name, body:is_on_floor()) --> 40	-30	wall	true

hill()
add("roof", 0, -35, { w = 200, h = 10 })
hero, body = walker(0, 0)
for _ = 1, 30 do
  body.vx = 200
  game:step()
end
print(math.floor(hero.x + 0.5), hero.y, body.vx) --> 35	-25	0

game:open(Level)
add("ground", 0, 10, { w = 2000, h = 20 })
add("stairs", 40, -20, { w = 40, h = 40, slope = "up", one_way = true })
hero, body = walker(100, -60)
game:step(100)
print(hero.y) --> -5
body.vx = 60
game:step(45)
print(body:floor().name, body:drop_through()) --> stairs	true
game:step(30)
print(body:floor().name) --> ground

hill()
local hit, x, y, nx, ny = game.world:raycast(0, -10, 100, -10)
print(hit.name, string.format("%.2f %.2f %.2f %.2f", x, y, nx, ny)) --> up	30.00 -10.00 -0.71 -0.71
local ball = game.world:spawn(Actor, { x = 50, y = -60 })
ball:add_component(RigidBody, { radius = 5 })
game:step(60)
print(ball.x < 0, math.floor(ball.y + 0.5)) --> true	-5
