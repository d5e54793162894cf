-- A bus with varargs, pcall and type checks.
local bus = { handlers = {} }
function bus:on(name, f) self.handlers[name] = self.handlers[name] or {} table.insert(self.handlers[name], f) end
function bus:emit(name, ...) for _, f in ipairs(self.handlers[name] or {}) do f(...) end end
local score, names = 0, { "hit", "jump", "coin", "die" }
for _, name in ipairs(names) do for k = 1, 3 do
  bus:on(name, function(a, ...) if type(a) == "number" then score = score + a * k + select("#", ...) end end) end end
for i = 1, 200000 do
  bus:emit(names[i % 4 + 1], i % 7, "x", true)
  local ok, v = pcall(function(n) if n % 10 == 0 then error("bad") end return n end, i)
  if ok then score = score + v % 2 end
  local args = { i, 2, 3 }
  score = score + select(2, unpack(args))
end
print(score)
