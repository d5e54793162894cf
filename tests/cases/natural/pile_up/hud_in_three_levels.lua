local Hud, Stage = Widget:extend("Hud"), Level:extend("Stage")
function Stage:begin_play()
  Hud:new():add_to_viewport() --! pile-up Hud
end
for _ = 1, 3 do game:open(Stage) end
