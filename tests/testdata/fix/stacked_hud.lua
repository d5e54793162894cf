local Hud, Stage = Widget:extend("Hud"), Level:extend("Stage")

function Hud:draw()
  gfx.print(self.title, 10, 10)
end

function Stage:begin_play()
  Hud:new({ title = "Score" }):add_to_viewport()
end

for _ = 1, 12 do
  game:open(Stage)
  game:step(30)
end
