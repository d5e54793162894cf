local freed = {}
local inner = ptr.make_shareable({}, function() freed[#freed + 1] = "inner" end)
local outer = ptr.make_shareable({ inner = inner }, function()
  error("disk full") --! script-error Game
end, 100)

outer:reset()
assert(freed[1] == "inner" and not outer:is_valid())
local stats = ptr.stats()
assert(stats.values == 0 and stats.blocks == 0 and stats.bytes == 0)
