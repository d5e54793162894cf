-- What the hero meets. Each has a method `touch`, which is given the hero.
local AnimatedSprite = require("sandbox.animated_sprite")
local Character = require("sandbox.character")
local Particles = require("sandbox.particles")
local Solid = require("sandbox.solid")
local audio = require("sandbox.audio")
local tween = require("sandbox.tween")
local Run = require("hop.run")
local media = require("hop.media")

local Sparks = Particles:extend("Sparks", { lifetime = { 0.2, 0.5 }, speed = { 30, 90 }, gravity = 200, size = 2 })
local things = {}

---Destroys an actor, and leaves sparks in its place.
---@param actor Actor
---@param color number[]
---@param points? integer What it adds to the score.
function things.burst(actor, color, points)
  local run, sparks = game:subsystem(Run), actor.world:spawn(Actor, { x = actor.x, y = actor.y })
  run.score = run.score + (points or 0)
  sparks:add_component(Sparks, { color = color }):burst(14)
  sparks:on("particles_finished", function() sparks:destroy() end)
  actor:destroy()
end

local function animate(actor, frame_w, frames)
  local look = { image = actor.image, frame_w = frame_w, animations = { loop = frames }, animation = "loop" }
  return actor:add_component(AnimatedSprite, look)
end

things.Coin = Actor:extend("Coin", { image = media("art/coin.png"), sound = media("sounds/coin.wav") })

function things.Coin:init()
  animate(self, 10, { 1, 2, 3, 4, fps = 8 })
  self:add_component(Collider, { radius = 5, layer = "thing", mask = 0 })
end

function things.Coin:touch()
  audio.play(game, self.sound)
  things.burst(self, { 1, 0.84, 0.37 }, 10)
end

things.Slime = Actor:extend("Slime", { image = media("art/slime.png"), heading = -1 })

function things.Slime:init()
  self.sprite, self.body = animate(self, 14, { 1, 2, fps = 4 }), self:add_component(Character, { w = 12, h = 10 })
  self:add_component(Collider, { w = 10, h = 8, layer = "thing", mask = 0 })
end

function things.Slime:tick()
  if self.body:wall() or self.body:is_at_ledge() then self.heading = -self.heading end
  self.body.vx, self.sprite.flip_x = 25 * self.heading, self.heading < 0
end

function things.Slime:touch(hero)
  if hero.y > self.y - 5 then return hero:hurt() end
  hero.body.vy = -240
  things.burst(self, { 0.73, 0.48, 0.88 }, 50)
end

local Zone = Actor:extend("Zone")
function Zone:init() self:add_component(Collider, { w = self.w, h = self.h, layer = "thing", mask = 0 }) end

things.Spikes, things.Flag = Zone:extend("Spikes"), Zone:extend("Flag")
function things.Spikes.touch(_, hero) hero:hurt() end

function things.Flag.touch(_, hero)
  hero:emit("arrived")
  things.burst(hero, { 1, 1, 1 }, 100)
end

-- A plank that goes back and forth. Its custom property `reach` says how far.
things.Lift = Actor:extend("Lift", { image = media("art/tiles.png") })

function things.Lift:begin_play()
  for _, side in ipairs({ -8, 8 }) do
    self:add_component(AnimatedSprite, { image = self.image, frame_w = 16, frame = 5, offset_x = side, offset_y = 6 })
  end
  self:add_component(Solid, { w = 32, h = 4, one_way = true })
  tween.to(self, 2.5, { x = self.x + self.reach }, { ease = "in_out_sine", yoyo = true, times = math.huge })
end

return things
