-- Rigid bodies stack, take a script's changes, and mind layers, one-way solids and moving ones.
local Solid, RigidBody = require("sandbox.solid"), require("sandbox.rigid_body")
local function round(n) return math.floor(n + 0.5) end
local world = game:open(Level)
local floor = world:spawn(Actor, { name = "floor", y = 105 })
local ground = floor:add_component(Solid, { w = 1000, h = 10 })
local function body(x, y, fields) return world:spawn(Actor, { x = x, y = y }):add_component(RigidBody, fields) end

local low, high = body(0, 80, { w = 20, h = 20 }), body(0, 40, { w = 20, h = 20, mass = 2 })
game:step(120)
print(round(low.owner.y), round(high.owner.y), #low:touching(), low:touching()[1].name) --> 90	70	2	floor

high:apply_impulse(0, -400)
print(round(high.vy)) --> -200
high.owner.x, high.vy = 200, 0
game:step(60)
print(round(high.owner.x), round(high.owner.y)) --> 200	90

-- A floor that moves takes sleeping bodies along.
local mover = floor:add_component(Mover, { vx = 30, vy = -30 })
game:step(61)
print(math.abs(low.owner.x - 30) < 2, round(floor.y - low.owner.y)) --> true	15
mover:destroy()

ground.one_way = true
local ball = body(-100, floor.y + 30, { radius = 5, vy = -400 })
game:step(90)
print(round(floor.y - ball.owner.y)) --> 10

ball.mask = "nothing"
game:step(30)
print(ball.owner.y > floor.y) --> true

-- A kinematic body pushes what is in its actor's way.
local plough = body(low.owner.x - 30, low.owner.y, { w = 10, h = 10, type = "kinematic" })
for _ = 1, 60 do
  plough.owner.x = plough.owner.x + 1
  game:step()
end
print(low.owner.x - plough.owner.x > 14) --> true

low.owner.x = 0 / 0
game:step(2)
low.owner.x, low.vx = 0, 0
game:step(2)
print(round(low.owner.x)) --> 0
