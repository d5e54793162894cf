local toasts = {}
game:open(Level)
game:every(0, function() if toasts[1] and game.time > toasts[1].ends then table.remove(toasts, 1) end end)
local function finish()
  local battle = {}
  toasts[#toasts + 1] = { battle = battle, ends = game.time + 10 } --! slow-release Battle
  gc.expect_collected(battle, "Battle")
end
finish() game:step(60)
