-- The second run plays minutes in a moment, so there os.clock follows game time.
local recent = {}
game:open(Level)
game:every(0.1, function()
  table.insert(recent, os.clock())
  if os.clock() - recent[1] > 30 then table.remove(recent, 1) end
end)
game:step(600)
