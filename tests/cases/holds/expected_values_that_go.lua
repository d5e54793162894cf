-- Weak tables, cycles and a brief hold keep nothing that was expected to go.
cache = setmetatable({}, { __mode = "k" })
local function fight()
  local battle = { hooks = {} }
  battle.hooks[1] = function() return battle end
  cache[battle], fading = true, battle
  gc.expect_collected(battle, "Battle")
  gc.expect_collected(battle.hooks[1])
  game:after(1, function() fading = nil end)
end
fight()
game:step(600)
print(next(cache))
--> nil
