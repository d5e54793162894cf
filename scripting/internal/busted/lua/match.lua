-- Matchers stand for arguments in called_with, returned_with and on_call_with.
local compare = require("compare")
local entries = require("namespaces").matcher
local util = require("util")

local matcher_metatable = {
  __luassert = "matcher",
  __call = function(self, value) return (not self.callback(value)) ~= self.mod end,
  __tostring = function(self)
    local arguments = self.arguments and require("render").list(self.arguments) or ""
    return "match." .. (self.mod and "" or "not_") .. self.name .. arguments
  end,
}

local match = ...
match._ = setmetatable({ name = "_", mod = true, callback = function() return true end }, matcher_metatable)

function match.is_matcher(value) return engine.getmetatable(value) == matcher_metatable end
function match.is_ref_matcher(value) return match.is_matcher(value) and value.name == "ref" end

--- Defines a matcher of at least `count` arguments, as fits(value, arguments).
local function define(name, count, fits, check)
  entries[name] = entries[name] or {
    name = name,
    callback = function(_, arguments)
      util.need_count(name, arguments, count)
      if check then check(name, arguments) end
      return function(value) return fits(value, arguments) end
    end,
  }
end

for _, name in ipairs({ "nil", "boolean", "number", "string", "table", "function", "userdata", "thread" }) do
  define(name, 0, function(value) return type(value) == name end)
end
define("true", 0, function(value) return value == true end)
define("false", 0, function(value) return value == false end)
define("truthy", 0, function(value) return value end)
define("falsy", 0, function(value) return not value end)
define("equals", 1, function(value, arguments) return value == arguments[1] end)
define("ref", 1, function(value, arguments) return value == arguments[1] end)
define("same", 1, function(value, arguments) return compare.same(value, arguments[1], true) end)
define("unique", 0, function(value, arguments) return util.is_data(value) and compare.unique(value, arguments[1]) end)

define("near", 2, function(value, arguments)
  return tonumber(value) and compare.near(tonumber(arguments[1]), tonumber(value), tonumber(arguments[2]))
end, function(name, arguments)
  util.need_number(name, arguments, 1)
  util.need_number(name, arguments, 2)
end)

define("matches", 1, function(value, arguments)
  local text = util.text_of(value)
  return text and string.find(text, arguments[1], arguments[2], arguments[3])
end, function(name, arguments)
  util.need(type(arguments[1]) == "string", name, arguments, 1, "string")
end)

entries.equal, entries.match = entries.equal or entries.equals, entries.match or entries.matches

local function need_matchers(name, arguments)
  for i = 1, arguments.n do util.need(match.is_matcher(arguments[i]), name, arguments, i, "matcher") end
end

local function any_gives(answer, value, matchers)
  for _, matcher in ipairs(matchers) do
    if matcher(value) == answer then return true end
  end
  return false
end

define("any_of", 1, function(value, matchers) return any_gives(true, value, matchers) end, need_matchers)
define("none_of", 1, function(value, matchers) return not any_gives(true, value, matchers) end, need_matchers)
define("all_of", 1, function(value, matchers) return not any_gives(false, value, matchers) end, need_matchers)

return setmetatable(match, {
  __index = require("chain").new("matcher", function(entry, state, ...)
    local arguments = util.pack(...)
    local fits = entry.callback(state, arguments, 1)
    local matcher = { name = entry.name, mod = state.mod, callback = fits, arguments = arguments }
    return setmetatable(matcher, matcher_metatable)
  end),
})
