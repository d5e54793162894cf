-- Stored replays depend on the order of pairs, on math.random and on the counter of tostring. The sum is what
-- the first release prints for these random changes to tables.
math.randomseed(1)
local sum, objects = 0, {}
for i = 1, 30 do objects[i] = {} end

local function mix(value)
  local text = tostring(value)
  for i = 1, #text do sum = (sum * 31 + text:byte(i)) % 1000000007 end
end

local changes = {
  function(t, v, span) t["k" .. math.random(span)] = v end,
  function(t, v, span) t[math.random(span)] = v end,
  function(t, v, span) t[-math.random(span)] = v end,
  function(t, v) t[objects[math.random(#objects)]] = v end,
  function(t, v) t.a, t.e = v, v end,
  function(t, v) t[#t + 1] = v end,
  function(t, v) table.insert(t, math.random(#t + 1), v) end,
  function(t) table.remove(t, math.random(#t + 1)) end,
  function(t) t[next(t) or 1] = nil end,
  function(t, _, span)
    for key in pairs(t) do
      mix(key)
      if math.random(8) == 1 then t[key] = nil end
      if math.random(span) == 1 then break end
    end
  end,
}

for round = 1, 90 do
  local t = ({ {}, { a = 1, b = 2, c = 3 }, { 1, nil, 3, a = 1 }, { a = 1, b = 2, c = 3, d = 4, e = 5 } })[round % 4 + 1]
  local span = math.random(2, 150)
  for step = 1, 300 do
    local value = math.random(100) < round + 10 and (step % 3 == 0 and objects[1] or step) or nil
    changes[math.random(#changes)](t, value, span)
  end
  for key, value in pairs(t) do mix(key) mix(value) end
end
print(sum)
--> 300149086
