local Body = require("arena.actors.body")
local Burst = require("arena.actors.burst")
local Sounds = require("arena.sounds")
local palette = require("arena.ui.palette")

local kinds = {
  health = { color = palette.green, give = function(player) player.hp = math.min(player.max_hp, player.hp + 2) end },
  spread = { color = palette.cyan, give = function(player) player.spread_until = game.time + 10 end },
  gem = { color = palette.yellow, give = function(player) player.score:add(50) end },
}
local drops = { "health", "spread", "gem" }

---@class Pickup: Body
---@field kind "health"|"spread"|"gem"
local Pickup = Body:extend("Pickup", { kind = "gem", radius = 12 })

---Leaves a random pickup where a body is, for a while.
---@param body Body
function Pickup.drop(body)
  local pickup = body.world:spawn(Pickup, { kind = drops[math.random(#drops)], x = body.x, y = body.y })
  pickup:after(10, pickup.destroy)
end

function Pickup:begin_play()
  self.look, self.color = self.kind, kinds[self.kind].color
  self:add_component(Collider, { radius = self.radius + 6, layer = "pickup", mask = "player" })
  self:listen(self, "overlap", self.on_overlap)
end

function Pickup:on_overlap(player)
  kinds[self.kind].give(player)
  Burst.spark(self)
  Sounds.play(self.world, "pickup")
  self.outer:emit("pickup_taken")
  self:destroy()
end

return Pickup
