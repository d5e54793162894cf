-- A stub is a spy that gives prepared answers in place of calling the original.
local compare = require("compare")
local spy = require("spy")
local copy = require("copy")
local util = require("util")

local stub = ...

local function returning(...)
  local values = util.pack(...)
  return function() return util.unpack(values) end
end

local function answer(self, ...)
  local record, arguments = engine.record(self), util.pack(...)
  for _, rule in ipairs(record.rules or {}) do
    if compare.fits({ vals = arguments, refs = arguments }, rule.arguments) then return rule.answer(...) end
  end
  if record.answer then return record.answer(...) end
end

--- Gives `into` the two ways to state an answer, which both pass it to `set`.
local function answering(into, self, set)
  function into.invokes(callback)
    set(callback)
    return self
  end
  function into.returns(...) return into.invokes(returning(...)) end
  return into
end

function stub.new(target, key, ...)
  if target == nil and key == nil then target, key = {}, "" end
  if type(target) ~= "table" or key == nil then error("stub needs a table and a key") end
  if target[key] ~= nil and not util.callable(target[key]) then
    error(string.format("cannot stub '%s', a %s value, which is not callable", tostring(key), type(target[key])))
  end

  local self
  self = spy.replace(target, key, function(...) return answer(self, ...) end)
  local function set_default(callback) engine.record(self).answer = callback end
  set_default(select("#", ...) == 1 and util.callable((...)) and (...) or returning(...))
  self.by_default = answering({}, self, set_default)

  function self.on_call_with(...)
    local arguments = copy.deep(util.pack(...))
    return answering({}, self, function(callback)
      local record = engine.record(self)
      record.rules = record.rules or {}
      table.insert(record.rules, { arguments = arguments, answer = callback })
    end)
  end

  return answering(self, self, set_default)
end

return setmetatable(stub, { __call = function(_, ...) return stub.new(...) end })
