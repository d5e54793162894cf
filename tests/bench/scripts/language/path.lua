-- A* with a binary heap and string keys.
local W = 60
local function wall(x, y) return (x * 7 + y * 13) % 11 == 0 and x % 5 ~= 0 end
local function push(h, n) h[#h + 1] = n local i = #h
  while i > 1 do local p = math.floor(i / 2) if h[p].f <= h[i].f then break end h[p], h[i] = h[i], h[p] i = p end end
local function pop(h) local top = h[1] h[1] = h[#h] h[#h] = nil local i = 1
  while true do local l, r, m = 2 * i, 2 * i + 1, i
    if l <= #h and h[l].f < h[m].f then m = l end
    if r <= #h and h[r].f < h[m].f then m = r end
    if m == i then break end
    h[m], h[i] = h[i], h[m] i = m end
  return top end
local total = 0
for run = 1, 14 do
  local open, seen = {}, {}
  push(open, { x = 1, y = 1, g = 0, f = 0 })
  while #open > 0 do
    local n = pop(open)
    if n.x == W and n.y == W - run then total = total + n.g break end
    for _, d in ipairs{ { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
      local x, y = n.x + d[1], n.y + d[2]
      local key = x .. "," .. y
      if x >= 1 and y >= 1 and x <= W and y <= W and not wall(x, y) and not seen[key] then
        seen[key] = true
        push(open, { x = x, y = y, g = n.g + 1, f = n.g + 1 + (math.abs(W - x) + math.abs(W - y)) / 4 })
      end
    end
  end
end
print(total)
