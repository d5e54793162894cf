Dialogue = { active = false }

function Dialogue.show(text, on_close)
  Dialogue.active, Dialogue.on_close = true, on_close
  print(text)
end

function Dialogue.close()
  Dialogue.active = false
  if Dialogue.on_close then Dialogue.on_close() end
end

local Ghost = Actor:extend("Ghost")
function Ghost:talk()
  Dialogue.show("Boo.", function() self:destroy() end)
end

game:open(Level):spawn(Ghost):talk()
game:step(10)
Dialogue.close()
game:step(400)
