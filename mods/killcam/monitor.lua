-- The bottom left corner: the killcam's switch and, above it, the replay while there is one.
local palette = require("arena.ui.palette")
local panel = require("arena.ui.panel")

---@class Monitor: Widget
---@field killcam Killcam
local Monitor = Widget:extend("Monitor")

function Monitor:draw()
  local _, height = gfx.size()
  local x, y = panel.margin, height - panel.margin - 30
  panel.box(x, y, panel.width, 30)
  panel.switch("1", "killcam", mod.settings.leaky, x + 8, y + 6)

  local world = self.killcam.replay:get()
  if world then self:draw_replay(world, x, y - 6) end
end

function Monitor:draw_replay(world, x, bottom)
  local replay, w = world.level, panel.width - 8
  local h = w * 9 / 16
  local top = bottom - h - 34
  panel.box(x, top, panel.width, h + 34)
  gfx.draw_world(world, x + 4, top + 26, w, h)

  palette.use(palette.red)
  gfx.circle("fill", x + 14, top + 14, 4)
  gfx.rectangle("fill", x + 4, top + 26 + h, w * replay.progress, 3)
  palette.use(palette.white)
  gfx.set_font_size(13)
  gfx.print(replay.killer_kind and "KILLCAM: killed by a " .. replay.killer_kind or "KILLCAM", x + 24, top + 6)
end

return Monitor
