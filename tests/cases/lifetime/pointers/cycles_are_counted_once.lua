local function ring()
  local first = ptr.make_shared({}) --! shared-cycle shared x3
  local second = ptr.make_shared({ links = { first:copy() }, leaf = ptr.make_shared({}) })
  first:get().next = second
end

for _ = 1, 3 do
  ring()
  gc.collect()
end
assert(ptr.stats().values == 9)
