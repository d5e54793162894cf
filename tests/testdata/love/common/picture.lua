-- Draws a list of scenes in cells of 64 pixels, saves a screenshot and quits.
require("probe")
local g = love.graphics

love.window.setMode(384, 256) -- before any canvas is drawn on, since LÖVE clears them

return function(scenes)
  g.setBackgroundColor(0.2, 0.4, 0.6)
  local frame = 0
  function love.update()
    frame = frame + 1
    if frame == 2 then g.captureScreenshot("shot.png") end
    if frame == 6 then love.event.quit() end
  end
  function love.draw()
    for i, scene in ipairs(scenes) do
      g.push("all")
      g.translate((i - 1) % 6 * 64, math.floor((i - 1) / 6) * 64)
      scene()
      g.pop()
    end
  end
end
