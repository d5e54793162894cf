-- The list steps over its limit.
local hits = {}
game:open(Level)
game:every(0.5, function()
  for _ = 1, 2 do
    hits[#hits + 1] = { game.frame } --! pile-up table
  end
  if #hits == 15 then hits = {} end
end)
game:step(600)
