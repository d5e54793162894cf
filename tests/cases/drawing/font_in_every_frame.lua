local graphics = require("sandbox.graphics")
Widget:new({ draw = function()
  gfx.set_font(graphics.new_font(20)) --! churn Font
end }):add_to_viewport()
game:step(150)
