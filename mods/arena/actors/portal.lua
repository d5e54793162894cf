-- Leads to another level, which it loads in the background while it charges. A death drains it.
local Body = require("arena.actors.body")
local geometry = require("arena.geometry")
local palette = require("arena.ui.palette")

---@class Portal: Body
---@field destination string The path of a level.
---@field charge number From 0 to 1.
local Portal = Body:extend("Portal", {
  name = "portal", look = "portal", color = palette.green, radius = 36, charge = 0, charge_seconds = 5,
})

function Portal:begin_play()
  -- The portal owns the load: it keeps the level's assets, and its death cancels the load.
  self:load_assets({ assets.soft(self.destination) }, function() self.loaded = true end)
end

function Portal:tick(dt)
  local player = self:player()
  self.charge = player and math.min(1, self.charge + dt / self.charge_seconds) or 0
  local entered = player and self.charge == 1 and geometry.distance(self, player) < self.radius
  if self.loaded and (entered or self.forced) then
    game:open(self.destination, { keep = { player } })
  end
end

---Travels as soon as the destination has loaded, wherever the player is.
function Portal:force()
  self.forced = true
end

return Portal
