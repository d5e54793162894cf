-- Watches the player's killer or, until there is one, the nearest enemy. A game subsystem outlives
-- every world, so what it keeps of one must be weak.
local Enemy = require("arena.actors.enemy")
local Monitor = require("killcam.monitor")
local Replay = require("killcam.replay")
local Reticle = require("killcam.reticle")
local Tape = require("killcam.tape")
local geometry = require("arena.geometry")
local layout = require("arena.layout")

---@class Killcam: Subsystem
local Killcam = Subsystem:extend("Killcam")

---@param killer? Enemy
function Killcam:watch(killer)
  if not killer then
    self.target = nil
  elseif mod.settings.leaky then
    self.target = killer -- the classic mistake: this keeps the killer's whole world alive
  else
    self.target = ref.weak(killer)
  end
end

---@return Enemy? enemy The one being watched, while it lives.
function Killcam:watched()
  if not is_valid(self.target) then return nil end
  return class_of(self.target) and self.target or self.target:get()
end

function Killcam:begin_play()
  self.tape = Tape:new({ outer = self, seconds = mod.settings.seconds })
  self.replay = ref.weak()
  Monitor:new({ killcam = self }):add_to_viewport()

  self:every(1 / Tape.rate, self.record)
  self:listen(game, "player_died", self.on_player_died)
  self:listen(game, "enemy_killed", self.on_enemy_killed)
  self:listen(game, "world_begin", self.on_world_begin)
  self:listen(game, "key_pressed", self.on_key_pressed)
end

function Killcam:tick()
  if self.target or not game.world then return end
  local nearest = geometry.nearest(game.world:find("player") or layout.start, game.world:actors(Enemy))
  self:watch(nearest)
end

function Killcam:record()
  if game.world then self.tape:record(game.world) end
end

function Killcam:on_player_died(_, killer)
  self:watch(killer)
  if is_valid(self.replay) then self.replay:get():teardown() end
  self.replay:set(game:create_world(Replay, { shots = self.tape:eject(), killer_kind = killer and killer.kind }))
end

function Killcam:on_enemy_killed(enemy)
  if enemy == self:watched() then self:watch(nil) end
end

function Killcam:on_world_begin(world)
  if world ~= game.world then return end
  self.tape:eject()
  world:subsystem(Reticle).killcam = self -- this way round is safe: the world ends first
end

function Killcam:on_key_pressed(key)
  if key ~= "1" then return end
  mod.settings.leaky = not mod.settings.leaky
  self:watch(self:watched())
end

game:subsystem(Killcam)

return Killcam
