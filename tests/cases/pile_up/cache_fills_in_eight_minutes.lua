local cache, order = {}, {}
game:open(Level)
game:every(0.5, function()
  cache["line" .. game.frame] = { width = 3 }
  table.insert(order, "line" .. game.frame)
  if #order > 960 then cache[table.remove(order, 1)] = nil end
end)
game:step(600)
