local function named(name) return ptr.make_unique(name, print) end

local ok, problem = pcall(ptr.scope, function(own)
  own(named("first"))
  own(named("second"))
  error({ code = 7 })
end)
--> second
--> first
assert(not ok and problem.code == 7)
assert(select("#", ptr.scope(function() return nil, 2, nil end)) == 3)
assert(not pcall(ptr.scope, function(own) own({}) end))
