local newest
game:open(Level)
game:every(0.25, function()
  newest = { time = game.time, before = newest } --! pile-up table
end)
game:step(600)
