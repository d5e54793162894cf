-- A spy is a callable table that remembers its calls. All that it learns about the game goes into
-- engine.record(spy), which the spy does not hold: see the package comment.
local compare = require("compare")
local copy = require("copy")
local util = require("util")

local methods = {}

local function history(self, name)
  local record = engine.record(self)
  record[name] = record[name] or {}
  return record[name]
end

--- Keeps the values as they are now in `vals`, and the very same ones in `refs`.
local function remember(self, name, ...)
  local refs = util.pack(...)
  table.insert(history(self, name), { refs = refs, vals = copy.deep(refs) })
  return ...
end

local function search(entries, wanted)
  for i = #entries, 1, -1 do
    if compare.fits(entries[i], wanted) then return true, entries[i].vals end
  end
  return false, entries[#entries] and entries[#entries].vals
end

local function with_length(values) return values.n and values or util.pack(unpack(values)) end

function methods:called_with(values) return search(self.calls, with_length(values)) end
function methods:returned_with(values) return search(self.returnvals, with_length(values)) end

function methods:called(times, fits)
  local count = #self.calls
  if fits then return fits(count, times), count end
  if times then return count == times, count end
  return count > 0, count
end

function methods:clear()
  local record = engine.record(self)
  record.calls, record.returnvals = nil, nil
  return self
end

function methods:revert()
  local record = engine.record(self)
  local target = record.target
  -- Writing to a dead object would be reported as a use after destroy.
  if target and not engine.is_sealed(target) then target[record.key] = record.original end
  record.target = nil
  return record.original
end

local spy_metatable = {
  __luassert = "spy",
  __tostring = function() return "spy" end,
  __index = function(self, key)
    if key == "calls" or key == "returnvals" then return history(self, key) end
    return methods[key]
  end,
  __call = function(self, ...)
    remember(self, "calls", ...)
    return remember(self, "returnvals", self.callback(...))
  end,
}

local spy = ...

function spy.is_spy(value) return engine.getmetatable(value) == spy_metatable end

function spy.new(callback)
  callback = callback or function() end
  if not util.callable(callback) then error("cannot spy on a " .. type(callback) .. " value, which is not callable") end
  local new = setmetatable({ callback = callback }, spy_metatable)
  engine.record(new).original = callback
  require("state").add_spy(new)
  return new
end

--- Puts a new spy of `callback` in the place of target[key], until it is reverted.
function spy.replace(target, key, callback)
  local new = spy.new(callback)
  local record = engine.record(new)
  record.target, record.key, record.original = target, key, target[key]
  target[key] = new
  return new
end

function spy.on(target, key) return spy.replace(target, key, target[key]) end

return setmetatable(spy, { __call = function(_, callback) return spy.new(callback) end })
