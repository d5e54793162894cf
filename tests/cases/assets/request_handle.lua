local softs = { assets.soft("modules/hen.toml"), assets.soft("modules/red.png") }
local frame
local handle = assets.request(softs, function(loaded, problem)
  assert(#loaded == 2 and loaded[1].hard.egg and loaded[2] == softs[2]:get() and problem == nil)
  frame = game.frame
end)
assert(handle:progress() == 0 and softs[1]:is_pending())

game:step()
gc.collect()
assert(frame == 1 and handle:progress() == 1 and gc.count(Asset) == 4)

assets.request(softs, function() frame = game.frame end):reset()
assert(frame == 1, "the callback waits for a later frame even if all is loaded")
handle:reset()
game:step()
assert(frame == 2, "reset leaves the callback")
gc.collect()
assert(gc.count(Asset) == 0)
