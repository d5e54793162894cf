-- The table of scores keeps the best hundred.
scores = {}
game:open(Level)
game:every(1, function()
  table.insert(scores, { points = math.random(1e6) })
  table.sort(scores, function(a, b) return a.points > b.points end)
  scores[101] = nil
end)
game:step(600)
