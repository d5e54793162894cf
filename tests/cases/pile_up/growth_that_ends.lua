-- A cache that fills, and timers that fire, are no growth.
local cache, turn = {}, 0
game:open(Level)
gc.check_growth(function()
  turn = turn + 1
  cache[turn % 200] = { turn }
  game:after(20, function() end)
end)
