-- A game that ends on a key, or by itself after a few levels.
local Stage, visits = Level:extend("Stage"), {}
function Stage:begin_play()
  visits[#visits + 1] = {}
  if #visits == 9 then game:quit() end
end
game:on("key_pressed", function(key)
  if key == "escape" then game:quit() end
end)
game:open(Stage)
