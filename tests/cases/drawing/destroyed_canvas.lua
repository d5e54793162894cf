local graphics = require("sandbox.graphics")
local Minimap = Widget:extend("Minimap")
function Minimap:init()
  self.canvas = graphics.new_canvas(16, 16) --! zombie Canvas
end
function Minimap:draw()
  gfx.draw(self.canvas) --! use-after-destroy Canvas
end
Minimap:new():add_to_viewport().canvas:destroy()
game:step(200)
