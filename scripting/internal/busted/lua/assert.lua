-- The assert object: Lua's assert when called, and the start of a chain when indexed.
local chain = require("chain")
local namespaces = require("namespaces")
local util = require("util")

require("assertions")

local assert = {}
local level_metatable = {}

local function failure(entry, state, arguments)
  local text
  if entry.explanation then
    text = require("explain")[entry.explanation](state.mod, arguments, state)
  else
    text = require("say")(entry[state.mod and "positive_message" or "negative_message"], assert:format(arguments))
  end
  local note = state.failure_message
  if note == nil then return text or "assertion failed!" end
  note = util.hastostring(note) and tostring(note) or require("state").format_argument(note)
  return text and note .. "\n" .. text or note
end

local start = chain.new("assertion", function(entry, state, ...)
  local arguments = util.pack(...)
  local holds, results = entry.callback(state, arguments, 1)
  if (not holds) == state.mod then error(failure(entry, state, arguments)) end
  if results then return util.unpack(results) end
  return ...
end)

function assert.register(_, kind, name, callback, positive_message, negative_message)
  name = string.lower(name)
  namespaces[kind] = namespaces[kind] or {}
  namespaces[kind][name] = callback and
    { name = name, callback = callback, positive_message = positive_message, negative_message = negative_message }
  chain.forget_readings()
end

function assert:unregister(kind, name) self:register(kind, name, nil) end

--- Turns a list of arguments into text in place, except those marked in its `nofmt`.
function assert.format(_, arguments)
  local verbatim, options = arguments.nofmt or {}, arguments.fmtargs or {}
  for i = 1, arguments.n or #arguments do
    if not verbatim[i] then arguments[i] = require("state").format_argument(arguments[i], nil, options[i]) end
  end
  return arguments
end

for name in string.gmatch("add_formatter remove_formatter set_parameter get_parameter add_spy snapshot", "%S+") do
  assert[name] = function(_, ...) return require("state")[name](...) end
end

function assert.level(_, level) return setmetatable({ level = level }, level_metatable) end

function assert.get_level(_, value)
  return engine.getmetatable(value) == level_metatable and value.level or nil
end

return setmetatable(assert, {
  __index = start,
  __call = function(self, ...)
    local holds, message, level = ...
    if not holds then error(message or "assertion failed!", self:get_level(level) or 1) end
    return ...
  end,
})
