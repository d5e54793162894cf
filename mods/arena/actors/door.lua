-- Streams the vault in while the player is near it, and out again.
local Body = require("arena.actors.body")
local Vault = require("arena.levels.vault")
local geometry = require("arena.geometry")
local layout = require("arena.layout")
local palette = require("arena.ui.palette")

---@class Door: Body
local Door = Body:extend("Door", {
  name = "door", look = "door", color = palette.yellow, x = layout.door.x, y = layout.door.y, radius = 45,
  charge = 0, stocked = true,
  opens_within = 150, closes_beyond = 280, -- far apart, so that a player at the edge does not make it flap
})

function Door:begin_play()
  self.room = ref.weak() -- the world owns its levels, and anyone may unload one
  self:listen(game, "wave_started", function() self.stocked = true end)
end

function Door:tick(dt)
  local player, room = self:player(), self.room:get()
  local distance = player and geometry.distance(self, player) or math.huge
  if room and distance > self.closes_beyond then
    room:unload()
  elseif not room and distance < self.opens_within then
    self:open()
  end
  self.charge = math.max(0, math.min(1, self.charge + (room and dt or -dt) * 5))
end

function Door:open()
  local room = self.world:load_level(Vault, { stocked = self.stocked })
  self:listen(room, "pickup_taken", function() self.stocked = false end)
  self.room:set(room)
end

function Door:end_play(reason)
  local room = self.room:get()
  if room and reason == "destroyed" then room:unload() end
end

return Door
