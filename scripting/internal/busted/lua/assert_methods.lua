-- The methods of the assert object, with which a suite extends it.
local chain = require("chain")
local namespaces = require("namespaces")

local methods = {}
local level_metatable = {}

function methods.register(_, kind, name, callback, positive_message, negative_message)
  name = string.lower(name)
  namespaces[kind] = namespaces[kind] or {}
  namespaces[kind][name] = callback and
    { name = name, callback = callback, positive_message = positive_message, negative_message = negative_message }
    or false -- hides a standard one too
  chain.forget_readings()
end

function methods:unregister(kind, name) self:register(kind, name, nil) end

--- Turns a list of arguments into text in place, except those marked in its `nofmt`.
function methods.format(_, arguments)
  local verbatim, options = arguments.nofmt or {}, arguments.fmtargs or {}
  for i = 1, arguments.n or #arguments do
    if not verbatim[i] then arguments[i] = require("state").format_argument(arguments[i], nil, options[i]) end
  end
  return arguments
end

for name in string.gmatch("add_formatter remove_formatter set_parameter get_parameter add_spy snapshot", "%S+") do
  methods[name] = function(_, ...) return require("state")[name](...) end
end

function methods.level(_, level) return setmetatable({ level = level }, level_metatable) end

function methods.get_level(_, value)
  return engine.getmetatable(value) == level_metatable and value.level or nil
end

return methods
