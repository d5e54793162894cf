-- The room behind the door. What it spawns goes when it is unloaded.
local Pickup = require("arena.actors.pickup")
local floor = require("arena.ui.floor")
local layout = require("arena.layout")
local palette = require("arena.ui.palette")

---@class Vault: Level
---@field areas Area[] Where bodies can go while it is loaded.
---@field stocked boolean
local Vault = Level:extend("Vault", { areas = { layout.corridor, layout.vault }, stocked = true })

function Vault:begin_play()
  if not self.stocked then return end
  for i, kind in ipairs({ "health", "gem", "spread" }) do
    self:spawn(Pickup, { kind = kind, x = (i - 2) * 80, y = layout.vault.y + 70 })
  end
end

function Vault:draw()
  local corridor, vault = layout.corridor, layout.vault
  floor.draw(vault, palette.yellow)
  floor.passage(corridor.x, vault.y + vault.h, corridor.w, layout.hall.y - vault.y - vault.h, palette.yellow)
end

return Vault
