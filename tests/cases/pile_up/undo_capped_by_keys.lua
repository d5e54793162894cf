local undo = {}
game:open(Level)
game:on("key_pressed", function()
  table.insert(undo, { board = { 1, 2, 3 } })
  if #undo > 256 then table.remove(undo, 1) end
end)
for _ = 1, 10 do input.press("z") input.release("z") game:step(60) end
