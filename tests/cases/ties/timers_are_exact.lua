local frames = {}
for tenths = 1, 30 do
  game:after(tenths * 0.1, function() frames[tenths] = game.frame end)
end
local beats, fast = 0, 0
game:every(0.025, function() beats = beats + 1 end)
game:every(0.001, function() fast = fast + 1 end)
game:after(math.huge, error)
game:every(math.huge, error)

game:step(6000)
for tenths = 1, 30 do
  assert(frames[tenths] == tenths * 6)
end
assert(beats == 4000 and fast == 6000)
