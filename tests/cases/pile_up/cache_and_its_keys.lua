-- Nothing evicts. The list of keys gains only because the cache does.
local cache, order = {}, {}
game:open(Level)
game:every(0.5, function()
  cache["line" .. game.frame] = { width = 3 } --! pile-up table
  table.insert(order, "line" .. game.frame)
end)
game:step(600)
