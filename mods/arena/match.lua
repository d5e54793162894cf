-- The rules that outlast a level: who steers, when the player returns, and which wave is next.
local Autopilot = require("arena.control.autopilot")
local CameraRig = require("arena.actors.camera_rig")
local Hud = require("arena.ui.hud")
local Player = require("arena.actors.player")
local Sounds = require("arena.sounds")
local Waves = require("arena.waves")
local keyboard = require("arena.control.keyboard")
local layout = require("arena.layout")

---@class Match: Subsystem
---@field autoplay boolean
---@field wave integer The latest wave of this life.
local Match = Subsystem:extend("Match", { autoplay = true, wave = 0, respawn_seconds = 1.5 })

function Match:begin_play()
  self.player = ref.weak() -- a game subsystem outlives every world, so it holds no actor strongly
  game:subsystem(Sounds)
  game:subsystem(Autopilot)
  Hud:new({ match = self }):add_to_viewport()

  self:listen(game, "world_begin", self.on_world_begin)
  self:listen(game, "player_died", self.on_player_died)
  self:listen(game, "wave_started", self.on_wave_started)
  self:listen(game, "key_pressed", self.on_key_pressed)
end

function Match:tick()
  local player = self.player:get()
  if not player then return end
  if self.autoplay then
    game:subsystem(Autopilot):control(player)
  else
    keyboard.control(player)
  end
end

---Puts the player at the start: the one who travelled here, or a new one.
function Match:place_player()
  local player = self.player:get()
  if player then
    player:arrive(layout.start)
  elseif game.world and not self.respawning then
    player = game.world:spawn(Player, { x = layout.start.x, y = layout.start.y })
    self.player:set(player)
    game:emit("player_spawned", player)
  end
end

function Match:on_world_begin(world)
  if world ~= game.world then return end -- a replay or a preview
  self:place_player()
  CameraRig.of(world)
  world:subsystem(Waves):start(self)
end

function Match:on_player_died()
  self.wave, self.respawning = 0, true
  self:after(self.respawn_seconds, self.respawn)
end

function Match:respawn()
  self.respawning = false
  self:place_player()
end

function Match:on_wave_started(number)
  self.wave = number
end

function Match:on_key_pressed(key)
  self.autoplay = key == "p"
  local player, portal = self.player:get(), game.world and game.world:find("portal")
  if key == "k" and player then
    player:destroy()
  elseif key == "t" and portal then
    portal:force()
  end
end

return Match
