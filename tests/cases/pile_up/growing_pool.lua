local free, busy = {}, {}
game:open(Level)
game:every(0, function()
  if math.random() < 0.3 then
    local p = table.remove(free) or { v = {} }
    p.life = math.random(60, 600)
    busy[#busy + 1] = p
  end
  for i = #busy, 1, -1 do
    local p = busy[i]
    p.life = p.life - 1
    if p.life <= 0 then busy[i] = busy[#busy] busy[#busy] = nil free[#free + 1] = p end
  end
end)
game:step(600)
