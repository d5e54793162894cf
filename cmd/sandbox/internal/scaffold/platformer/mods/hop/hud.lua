local graphics = require("sandbox.graphics")
local ui = require("sandbox.ui")

local letters = "0123456789.,:!?-' ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
local font = graphics.new_image_font(require("hop.media")("art/font.png"), letters)
ui.theme.font, ui.theme.font_size, ui.theme.corner = font, 9, 0
ui.theme.accent, ui.theme.panel, ui.theme.backdrop = { 0.96, 0.55, 0.24 }, { 0.17, 0.13, 0.22, 0.95 }, { 0, 0, 0, 0 }

---@class Hud: Widget
---@field run Run
local Hud = Widget:extend("Hud")

function Hud:draw()
  if not (game.world and game.world.level.classes) then return end
  gfx.set_font(font)
  for offset = 1, 0, -1 do -- a shadow, and then the letters
    gfx.set_color(offset == 1 and { 0.17, 0.13, 0.22 } or { 1, 1, 1 })
    gfx.print("Score " .. self.run.score, 6, 5 + offset)
    gfx.printf("Lives " .. self.run.lives, 0, 5 + offset, 314, "right")
  end
end

return Hud
