-- Health, the wave, and the keys. The viewport outlasts travel, so a widget holds no actor.
local palette = require("arena.ui.palette")
local panel = require("arena.ui.panel")

---@class Hud: Widget
---@field match Match
local Hud = Widget:extend("Hud")

local keys = {
  { { "WASD", "move" }, { "mouse", "aim" }, { "click, space", "shoot" } },
  { { "T", "travel now" }, { "K", "self-destruct" }, { "P", "autopilot" } },
}

function Hud:begin_play()
  gfx.set_background_color(palette.night)
end

function Hud:draw()
  local width, height = gfx.size()
  local player = self.match.player:get()
  self:draw_status(player)
  self:draw_keys(width / 2 - 160, height - panel.margin - 52)

  local banner = self.match.autoplay and "Autopilot: press any key to play" or not player and "Destroyed"
  if banner then
    gfx.set_font_size(17)
    palette.use(palette.white, 0.75 + 0.25 * math.sin(game.time * 4))
    gfx.printf(banner, 0, panel.margin + 6, width, "center")
  end
end

function Hud:draw_status(player)
  local x, y = panel.margin, panel.margin
  panel.box(x, y, panel.width, 34)
  for i = 1, player and player.max_hp or 0 do
    palette.use(player.hp > 2 and palette.cyan or palette.red, i <= player.hp and 1 or 0.15)
    gfx.rectangle("fill", x + 10 + (i - 1) * 24, y + 11, 20, 12, 3)
  end
  palette.use(palette.white)
  gfx.set_font_size(15)
  gfx.printf("Wave " .. math.max(1, self.match.wave), x, y + 8, panel.width - 10, "right")
end

function Hud:draw_keys(left, top)
  panel.box(left, top, 320, 52)
  for row, hints in ipairs(keys) do
    local x = left + 8
    for _, hint in ipairs(hints) do
      x = panel.hint(hint[1], hint[2], x, top + row * 22 - 16)
    end
  end
end

return Hud
