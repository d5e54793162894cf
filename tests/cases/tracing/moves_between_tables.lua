-- Under small slices this moves references from tables not yet traced into tables already traced.
local Token = Object:extend("Token")
shelves = {}
for i = 1, 40 do
  shelves[i] = { { Token:new() }, key = Token:new() }
end
local carried = Token:new()
local courier = coroutine.wrap(function(held)
  while true do
    local new = coroutine.yield(held.parcel)
    held.parcel = nil
    held = { parcel = new }
  end
end)
courier({})
weak = ref.weak(Token:new())
spare = weak:get()

game:every(0, function()
  local a, b = shelves[math.random(40)], shelves[math.random(40)]
  a.key, b.key = b.key, a.key
  table.insert(a, 1, table.remove(b))
  table.insert(b, table.remove(a))
  carried, a.key = a.key, carried
  b.key = courier(b.key)
  spare = nil
  spare = weak:get()
  setmetatable(a, { __index = { Token:new() } })
end)
game:step(3000)
for _, shelf in ipairs(shelves) do
  assert(is_valid(shelf.key) and is_valid(shelf[1][1]))
end
assert(is_valid(carried) and is_valid(spare))
