-- Each visit adds another widget. It takes two keys to get there and back.
local Hud, Title, Field = Widget:extend("Hud"), Level:extend("Title"), Level:extend("Field")
function Title:tick()
  if input.pressed("return") then game:open(Field) end
end
function Field:begin_play()
  local hud = Hud:new({ outer = mod.settings.fixed and self or nil, lines = {} })
  hud:add_to_viewport() -- finds: growth input
end
function Field:tick()
  if input.pressed("escape") then game:open(Title) end
end
game:open(Title)
