-- One spark in two hundred is never removed from a list that hundreds pass through.
local sparks, made = {}, 0
game:open(Level)
game:every(0, function()
  for _ = 1, math.random(0, 2) do
    made = made + 1
    sparks[#sparks + 1] = { life = made % 200 == 0 and math.huge or math.random(30, 150) } --! pile-up table
  end
  for i = #sparks, 1, -1 do
    sparks[i].life = sparks[i].life - 1
    if sparks[i].life == 0 then table.remove(sparks, i) end
  end
end)
game:step(600)
