-- The viewport outlasts travel, so a widget keeps no actor in a field.
---@class Hud: Widget
---@field score Score
local Hud = Widget:extend("Hud")

function Hud:begin_play()
  gfx.set_background_color(0.06, 0.07, 0.12)
end

function Hud:draw()
  local width, height = gfx.size()
  gfx.set_font_size(22)
  gfx.printf(("Score %d     Best %d"):format(self.score.points, self.score.best), 0, 14, width, "center")
  if game.world and not game.world:find("player") then
    gfx.set_font_size(48)
    gfx.printf("Caught!", 0, height / 3, width, "center")
  end
  gfx.set_color(1, 1, 1, 0.55)
  gfx.set_font_size(15)
  gfx.printf("Arrows move, Escape pauses. A coin is 1 point; two seekers that crash are 3.", 0, 46, width, "center")
end

return Hud
