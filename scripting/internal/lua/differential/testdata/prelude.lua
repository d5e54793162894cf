-- What every generated program starts with.

-- Leaves out addresses, and the sign of zero, which Lua 5.1 loses when it folds constants.
local function text(value)
  local kind = type(value)
  if kind == "table" or kind == "function" or kind == "thread" then return kind end
  return value == 0 and "0" or tostring(value)
end

local function show(...)
  local parts = { ... }
  for i = 1, select("#", ...) do parts[i] = text(parts[i]) end
  print(table.concat(parts, " "))
end

-- Bounds the work of functions that call each other in loops.
local fuel = 200
local function tired()
  fuel = fuel - 1
  return fuel < 0
end

-- In LuaJIT's dialect, every fifth metamethod or iterator yields, if it can.
local pausing, untilPause = false, 0
local function pause()
  untilPause = (untilPause + 1) % 5
  if pausing and untilPause == 0 and coroutine.isyieldable() then show("resumed", coroutine.yield("paused")) end
end

local function quietly(f, ...)
  local was = pausing
  pausing = false
  f(...)
  pausing = was
end

local function pass(...) return ... end
local function traced(value) show("evaluated", value) return value end
local function record(n) return { n, 2, 3, x = n, y = 1 } end

local function upto(limit, i)
  pause()
  i = (i or 0) + 1
  if i <= limit then return i, i * 2 end
end

local Box = {}
local function box(n) return setmetatable({ n = n % 997 }, Box) end
local function unbox(value) return type(value) == "table" and value.n or value end
function Box.__add(a, b) pause() return box(unbox(a) + unbox(b)) end
function Box.__sub(a, b) return box(unbox(a) - unbox(b)) end
function Box.__mul(a, b) return box(unbox(a) * unbox(b)) end
function Box.__unm(a) pause() return box(-a.n) end
function Box.__concat(a, b) pause() return text(unbox(a)) .. "~" .. text(unbox(b)) end
function Box.__eq(a, b) pause() show("eq") return a.n % 2 == b.n % 2 end
function Box.__lt(a, b) pause() show("lt", a.n, b.n) return a.n < b.n end
function Box.__call(self, ...) return self.n, ... end
function Box.__newindex(self, key, value) pause() show("store", self.n, key, value) end
function Box.__index(self, key)
  pause()
  if key == "plus" then return function(me, n) return me.n + n end end
  return self.n
end

-- Closures that are called when their variables have long left the stack.
local kept = {}
local function keep(closure) kept[#kept % 40 + 1] = closure end
number, anything = 1, nil
