-- The ship. Match hands it to the keyboard or the autopilot, which call `steer`.
local Body = require("arena.actors.body")
local Bullet = require("arena.actors.bullet")
local Burst = require("arena.actors.burst")
local CameraRig = require("arena.actors.camera_rig")
local Score = require("arena.score")
local Sounds = require("arena.sounds")
local palette = require("arena.ui.palette")

---@class Player: Body
---@field hp number
---@field max_hp number
---@field score Score
local Player = Body:extend("Player", {
  name = "player", look = "player", z = 2, color = palette.cyan, radius = 13, speed = 240, solid = true,
  hp = 5, max_hp = 5, spawn_shield = 1.5, hurt_shield = 0.9, shield_until = 0, spread_until = 0,
})

function Player:init()
  Player.super.init(self)
  self.score = Score:new({ outer = self })
  self.killer = ref.weak()
  self.mover = self:add_component(Mover, { drag = 9 })
  self:add_component(Collider, { radius = self.radius, layer = "player", mask = "wall" })
  self:shield(self.spawn_shield)
end

---@param heading? number Where to fly; nil coasts.
---@param aim number
---@param firing boolean
function Player:steer(heading, aim, firing)
  self.heading, self.angle, self.firing = heading, aim, firing
end

function Player:tick(dt)
  if self.heading then self:thrust(self.heading, dt) end
  self:confine()
  if self.firing and self:reloaded(0.14) then self:shoot() end
  self.charge = math.max(0, self.shield_until - game.time)
end

function Player:shoot()
  local side = game.time < self.spread_until and 1 or 0
  for barrel = -side, side do
    Bullet.fire(self, self.angle + barrel * 0.18, { speed = 720, radius = 4, color = self.color, hits = "enemy" })
  end
  Sounds.play(self.world, "shot")
end

---@param seconds number
function Player:shield(seconds)
  self.shield_until = math.max(self.shield_until, game.time + seconds)
end

---Steps out of a portal.
---@param place Point
function Player:arrive(place)
  self.x, self.y = place.x, place.y
  self:shield(self.spawn_shield)
  Sounds.play(self.world, "warp")
end

---@param damage number
---@param attacker? Body
function Player:hurt(damage, attacker)
  if game.time < self.shield_until then return end
  self.hp, self.flash_until = math.max(0, self.hp - damage), game.time + 0.12
  self:shield(self.hurt_shield)
  CameraRig.of(self.world):shake(12)
  Sounds.play(self.world, "blast")
  if self.hp == 0 then
    self.killer:set(attacker)
    self:destroy()
  end
end

function Player:end_play(reason)
  if reason == "destroyed" then
    Burst.explode(self, 110)
    game:emit("player_died", self, self.killer:get())
  end
  self.score:destroy() -- an inner object would stay live until the next collection
end

return Player
