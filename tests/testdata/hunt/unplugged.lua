-- A player's cursor is destroyed with their gamepad, but stays in the list.
local Cursor, cursors = Object:extend("Cursor"), {}
game:listen(input.events(), "gamepad_added", function(_, pad)
  cursors[pad] = Cursor:new() -- finds: zombie input
end)
game:listen(input.events(), "gamepad_removed", function(_, pad)
  cursors[pad]:destroy()
  if mod.settings.fixed then cursors[pad] = nil end
end)
