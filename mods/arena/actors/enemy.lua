local Body = require("arena.actors.body")
local Burst = require("arena.actors.burst")
local Pickup = require("arena.actors.pickup")
local Sounds = require("arena.sounds")
local geometry = require("arena.geometry")
local kinds = require("arena.enemy_kinds")

---@class Enemy: Body
---@field kind string A key of enemy_kinds.lua.
---@field hp number
---@field armoured? boolean
local Enemy = Body:extend("Enemy", { kind = "grunt", z = 1, damage = 1, warp_seconds = 0.7, drop_chance = 0.12 })

function Enemy:init()
  Enemy.super.init(self)
  for field, value in pairs(kinds[self.kind]) do
    if type(value) ~= "function" then self[field] = value end
  end
  self.name, self.look = self.kind .. "_" .. object_id(self), self.kind
  self.home, self.swerve, self.solid = { x = self.x, y = self.y }, math.random() - 0.5, not self.armoured
  self.mover = self:add_component(Mover, { drag = 5 })
  self:add_component(Collider, { radius = self.radius, layer = "enemy", mask = "enemy" })
  self:listen(self, "overlap", self.on_overlap)
end

function Enemy:tick(dt)
  local kind, player = kinds[self.kind], self:player()
  if kind.patrol then kind.patrol(self) end
  self:confine()
  self.charge = math.min(1, self:age() / self.warp_seconds)
  if not player or self.charge < 1 then return end

  local heading, distance = geometry.heading(self, player), geometry.distance(self, player)
  if kind.act then kind.act(self, heading, distance, dt) end
  if distance < self.radius + player.radius then
    self:shove(heading, -260)
    player:hurt(self.damage, self)
  end
end

-- A crowd spreads out.
function Enemy:on_overlap(other)
  if other:is_a(Enemy) then self:shove(geometry.heading(other, self), 120) end
end

---@param damage number
---@param attacker? Player
function Enemy:hurt(damage, attacker)
  if self.armoured then return end
  self.hp, self.flash_until = self.hp - damage, game.time + 0.07
  Sounds.play(self.world, "hit")
  if self.hp > 0 then return end
  if attacker then attacker.score:add(self.points, 1) end
  self:leave_remains()
  self:destroy()
end

function Enemy:leave_remains()
  Burst.explode(self, self.radius * 3.5)
  for _ = 1, self.brood and 3 or 0 do
    local x, y = geometry.ahead(self, math.random() * 2 * math.pi, self.radius)
    self.world:spawn(Enemy, { kind = self.brood, x = x, y = y })
  end
  if math.random() < self.drop_chance then Pickup.drop(self) end
end

function Enemy:end_play(reason)
  if reason == "destroyed" then game:emit("enemy_killed", self) end
end

return Enemy
