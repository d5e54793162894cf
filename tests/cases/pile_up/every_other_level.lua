-- Only the arena leaves a timer behind, and the menu comes between.
local Menu, Arena = Level:extend("Menu"), Level:extend("Arena")
function Arena:begin_play()
  game:every(1, function() end) --! pile-up timer
end
for _ = 1, 4 do game:open(Menu) game:step(20) game:open(Arena) game:step(100) end
