local AnimatedSprite = require("sandbox.animated_sprite")
local Character = require("sandbox.character")
local audio = require("sandbox.audio")
local media = require("hop.media")
local things = require("hop.things")

---@class Hero: Actor
local Hero = Actor:extend("Hero", {
  speed = 105, jump_speed = 320, image = media("art/hero.png"),
  jump_sound = media("sounds/jump.wav"), hurt_sound = media("sounds/hurt.wav"),
})

function Hero:init()
  self.body = self:add_component(Character, { w = 10, h = 14, max_fall = 340 })
  self.sprite = self:add_component(AnimatedSprite, {
    image = self.image, frame_w = 16, offset_y = -1, z = 1,
    animations = { idle = { 1, 2, fps = 3 }, run = { 3, 4, 5, fps = 12 }, jump = { 6 } },
  })
  self:add_component(Collider, { w = 10, h = 14, mask = "thing" })
  self:on("overlap", function(thing) thing:touch(self) end)
  self:on("jumped", function() audio.play(self, self.jump_sound) end)
end

function Hero:tick()
  local body, stick = self.body, input.axis("leftx")
  local right = input.is_down("right", "d", "pad_dpright") or stick > 0.4
  local left = input.is_down("left", "a", "pad_dpleft") or stick < -0.4
  body.vx = self.speed * ((right and 1 or 0) - (left and 1 or 0))
  if input.pressed("space", "up", "w", "pad_a") then body:jump(self.jump_speed) end
  if input.released("space", "up", "w", "pad_a") and body.vy < 0 then body.vy = body.vy / 2 end -- a small hop
  if input.pressed("down", "s", "pad_dpdown") then body:drop_through() end

  if body.vx ~= 0 then self.sprite.flip_x = body.vx < 0 end
  self.sprite.animation = not body:is_on_floor() and "jump" or body.vx ~= 0 and "run" or "idle"
  if self.y > 220 then self:hurt() end
end

function Hero:hurt()
  audio.play(game, self.hurt_sound) -- The game owns this sound, so it outlasts the hero.
  self:emit("hurt")
  things.burst(self, { 0.96, 0.55, 0.24 })
end

return Hero
