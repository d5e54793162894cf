-- An undo history that is full only after more presses than most runs make.
local Editor, history = Level:extend("Editor"), {}
function Editor:tick()
  if not input.pressed("d") then return end
  table.insert(history, { frame = game.frame })
  if #history > 2000 then table.remove(history, 1) end
end
game:open(Editor)
