-- Finished tweens are never taken out of the set.
local active = {}
game:open(Level)
game:every(0.5, function()
  local tween = { points = {} }
  for i = 1, 3 do tween.points[i] = { i } end
  active[tween] = true --! pile-up table
end)
game:step(600)
