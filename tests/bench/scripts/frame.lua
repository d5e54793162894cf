-- A busy frame: a map, COUNT / 2 animated sprites, COUNT particles and COUNT / 20 rigid bodies, all in view.
local AnimatedSprite, Particles = require("sandbox.animated_sprite"), require("sandbox.particles")
local RigidBody, TileMap = require("sandbox.rigid_body"), require("sandbox.tile_map")
local world, sheet, random = game.world, assets.soft("sheet.png"):load(), math.random

world:spawn(TileMap, { map = assets.soft("map.tmj"):load() })

local Walker = AnimatedSprite:extend("Walker", {
  image = sheet, frame_w = 16, frame_h = 16, animation = "walk", animations = { walk = { 1, 2, 3, 4, fps = 12 } },
})
for _ = 1, COUNT / 2 do
  local actor = world:spawn(Actor, { x = random(60, 900), y = random(60, 480) })
  actor:add_component(Walker, { flip_x = random() < 0.5, speed = 0.5 + random() })
  actor:add_component(Mover, { vx = random(-4, 4), vy = random(-4, 4) })
end

for i = 1, 10 do
  world:spawn(Actor, { x = 30 + 80 * i, y = 250 }):add_component(Particles, {
    image = sheet, frame_w = 16, frame_h = 16, rate = COUNT / 10, max = COUNT / 10, lifetime = 1, speed = { 20, 90 },
    gravity = 100, spin = { -3, 3 }, size = { 8, 2 }, colors = { { 1, 1, 0 }, { 1, 0, 0, 0.2 } },
  })
end

-- Boxes and balls fall into a heap on the map's floor. One is thrown up in each frame, so the heap never sleeps.
local bodies = {}
for i = 1, math.ceil(COUNT / 20) do
  local actor = world:spawn(Actor, { x = 40 + i % 50 * 17.5 + random(), y = 480 - math.floor(i / 50) * 18 })
  actor:add_component(Shape, i % 2 == 0 and { w = 12, h = 12 } or { radius = 6 })
  bodies[i] = actor:add_component(RigidBody)
end
world.level:every(0, function() bodies[random(#bodies)]:apply_impulse(random(-100, 100), -400) end)
