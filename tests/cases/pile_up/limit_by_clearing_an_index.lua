-- The limit is reached only after a quarter of an hour.
local recent = {}
game:open(Level)
game:every(1, function()
  table.insert(recent, 1, { at = game.time })
  recent[1001] = nil
end)
game:step(600)
