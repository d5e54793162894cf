-- Wrong arguments are found without a window too.
local function try(name, ...) print((select(2, pcall(gfx[name], ...)):match("%(.*"))) end
try("rectangle", 0, 0, 10, 10)
--> ("fill" or "line" expected, got number)
try("circle", "filled", 0, 0, 10)
--> ("fill" or "line" expected, got "filled")
try("circle", "fill", 0, 0)
--> (number expected, got no value)
try("polygon", "fill", { 0, 0, 1, 1 })
--> (an x and a y for 3 or more points expected, got 4 numbers)
try("line", { { 0, 0 }, { 1, 1 } })
--> (number expected at [1] of {x1, y1, x2, y2, ...}, got table)
try("set_color", "red")
--> (numbers r, g, b [, a] or a list of them expected, got string)
try("print", nil, 0, 0)
--> (string expected, got nil)
try("draw", {}, 0, 0)
--> (image asset expected, got table)
try("draw_world", game)
--> (world expected, got Game "game")

local Hud = Widget:extend("Hud")
function Hud:draw()
  self:remove_from_viewport()
  gfx.pop() --! script-error Hud
end
Hud:new():add_to_viewport()
game:step()
