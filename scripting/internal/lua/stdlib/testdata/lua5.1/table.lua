function after(f, t, ...)
  local results = { f(t, ...) }
  return #results, results[1], unpack(t, -1, 6)
end

each [[
table.concat(); table.concat({}); table.concat({1, "a", 2.5}, ", "); table.concat({1, 2, 3}, 0, 2); table.concat({1, 2}, "", 1, 3)
table.concat({1, {}}); table.concat({1}, {}); table.concat({1}, "", 3, 2); table.concat({[0] = 1, [-1] = 2}, "", -1, 0)
table.insert({}); table.insert({}, 1, 2, 3); table.insert(nil, 1); table.insert({}, "x", 1); table.remove(); table.remove({})
after(table.insert, {1}, 2); after(table.insert, {1}, nil); after(table.remove, {1, 2}); after(table.insert, setmetatable({}, {__newindex = error}), 1)
table.getn({1, 2}); table.getn(); table.setn({}, 1); table.maxn({}); table.maxn({1, [7.5] = 1, x = 1, [-9] = 1})
table.foreach({5}, function(k, v) return k + v end); table.foreach({5}, function() end); table.foreachi({5, 6}, math.max); table.foreach({})
table.sort(); table.sort({}, 1); unplaced(table.sort, {1, "a"}); unplaced(table.sort, {{}, {}}); after(table.sort, {"b", "a", "B"}); after(table.sort, {3, 1, 2}, nil)
]]

for position = -1, 6 do
  show(after(table.insert, { "a", "b", "c" }, position, "new"))
  show(after(table.remove, { "a", "b", "c" }, position))
end

local comparators = {
  function(a, b) return a.key < b.key end,
  function(a, b) return a.key > b.key end,
  function(a, b) return (a and a.key or 0) <= (b and b.key or 0) end,
  function() return roll(2) == 1 end,
  function() return true end,
}
for _ = 1, 500 do
  local list, length, comparator, calls = {}, roll(30), pick(comparators), 0
  for i = 1, length do list[i] = { key = roll(6), id = i } end
  show(pcall(table.sort, list, function(a, b)
    calls = calls + 1
    return comparator(a, b)
  end))
  for i = 0, length + 1 do io.write(list[i] and list[i].id or "-", " ") end
  show(calls)
end
