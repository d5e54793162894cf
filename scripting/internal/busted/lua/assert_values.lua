-- Assertions about one or two values.
local util = require("util")

local entries, define = util.family()

--- Defines an assertion of `count` arguments, which a message may follow.
local function simple(explanation, names, count, holds)
  define(explanation, names, function(state, arguments)
    util.need_count(names[1], arguments, count)
    util.note(state, arguments[count + 1])
    return holds(arguments[1], arguments[2], arguments)
  end)
end

simple("equal", { "equals", "equal" }, 2, function(a, b) return a == b end)
simple("same", { "same" }, 2, function(a, b) return require("compare").same(a, b, true) end)
simple("near", { "near" }, 3, function(_, _, arguments)
  local number = util.need_number
  local expected, actual = number("near", arguments, 1), number("near", arguments, 2)
  return require("compare").near(expected, actual, number("near", arguments, 3))
end)

local function quality(name, description, count, holds)
  define("quality", { name }, function(state, arguments)
    util.need_count(name, arguments, count)
    util.note(state, arguments[2])
    state.quality = description
    return holds(arguments[1], name)
  end)
end

local function has_type(value, name) return type(value) == name end

quality("truthy", "a truthy value", 1, function(value) return value end)
quality("falsy", "a falsy value", 1, function(value) return not value end)
quality("true", "true", 0, function(value) return value == true end)
quality("false", "false", 0, function(value) return value == false end)
quality("nil", "nil", 0, has_type)
for _, name in ipairs({ "boolean", "number", "string", "table", "function", "userdata", "thread" }) do
  quality(name, "a " .. name, 0, has_type)
end

return entries
