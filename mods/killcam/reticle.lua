-- Marks the watched enemy. It is a world subsystem, so it draws through that world's camera.
local palette = require("arena.ui.palette")

---@class Reticle: Subsystem
---@field killcam Killcam
local Reticle = Subsystem:extend("Reticle")

function Reticle:draw()
  local enemy = self.killcam:watched()
  if not enemy then return end
  palette.use(mod.settings.leaky and palette.red or palette.white, 0.7)
  gfx.set_line_width(2)
  for quarter = 1, 4 do
    local start = game.time + quarter * math.pi / 2
    gfx.arc("line", "open", enemy.x, enemy.y, enemy.radius + 12, start, start + 0.6)
  end
end

return Reticle
