local graphics = require("sandbox.graphics")
local Map = Level:extend("Map")
function Map:begin_play() self.kept = graphics.new_canvas(8, 8) end
function Map:tick()
  graphics.new_canvas(8, 8) --! churn Canvas
  if game.frame % 4 == 0 then graphics.new_canvas(8, 8) end
  if game.frame == 5 then collectgarbage() collectgarbage() end
end
game:open(Map)
for _ = 1, 200 do
  graphics.new_canvas(8, 8)
  game:step()
end
