-- The standard assertions. Each returns whether it holds and, optionally, what the call returns.
-- The text of a failure comes from the function of explain.lua that its entry names.
local compare = require("compare")
local entries = require("namespaces").assertion
local util = require("util")

local function define(explanation, names, callback)
  local entry = { name = names[1], explanation = explanation, callback = callback }
  for _, name in ipairs(names) do entries[name] = entry end
end

local function note(state, message)
  if message ~= nil then state.failure_message = message end
end

--- Defines an assertion of `count` arguments, which a message may follow.
local function simple(explanation, names, count, holds)
  define(explanation, names, function(state, arguments)
    util.need_count(names[1], arguments, count)
    note(state, arguments[count + 1])
    return holds(arguments[1], arguments[2], arguments)
  end)
end

simple("equal", { "equals", "equal" }, 2, function(a, b) return a == b end)
simple("same", { "same" }, 2, function(a, b) return compare.same(a, b, true) end)
simple("near", { "near" }, 3, function(_, _, arguments)
  local number = util.need_number
  return compare.near(number("near", arguments, 1), number("near", arguments, 2), number("near", arguments, 3))
end)

local function quality(name, description, count, holds)
  define("quality", { name }, function(state, arguments)
    util.need_count(name, arguments, count)
    note(state, arguments[2])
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

define("unique", { "unique" }, function(state, arguments)
  local deep, message = arguments[2], arguments[3]
  if type(deep) ~= "boolean" and (deep ~= nil or message == nil) then deep, message = message == true, deep end
  note(state, message)
  util.need(type(arguments[1]) == "table", "unique", arguments, 1, "table")
  return compare.unique(arguments[1], deep)
end)

define("returned_arguments", { "returned_arguments" }, function(_, arguments)
  return tonumber(arguments[1]) == arguments.n - 1
end)

define("holes", { "holes" }, function(state, arguments)
  local array = state.payload
  if type(array) ~= "table" then error("'holes' must follow 'array(list)'") end
  for i = 1, arguments[1] or table.maxn(array) do
    if array[i] == nil then
      state.hole = i
      return true, { i }
    end
  end
  return false, {}
end)

--- Matches with the optional start, plain flag and message that follow the second argument.
local function search(state, arguments, text, pattern)
  local options = util.pack(util.unpack(arguments, 3))
  for i = 1, options.n do
    if options[i] and options[i] ~= true and not tonumber(options[i]) then
      note(state, util.tremove(options, i))
      break
    end
  end
  if not text then return false end
  if options[2] then return string.find(text, pattern, options[1], true), { pattern } end
  local captures = { string.match(text, pattern, options[1]) }
  return captures[1] ~= nil, captures
end

define("matches", { "matches", "match" }, function(state, arguments)
  util.need_count("matches", arguments, 2)
  util.need(type(arguments[1]) == "string", "matches", arguments, 1, "string")
  local text = util.need(compare.text_of(arguments[2]), "matches", arguments, 2, "string")
  return search(state, arguments, text, arguments[1])
end)

--- Calls the first argument. Returns whether it failed, and the error without its position.
local function catch(name, state, arguments)
  util.need(util.callable(arguments[1]), name, arguments, 1, "function")
  local finished, problem = pcall(arguments[1])
  state.raised, state.problem = not finished, problem
  if type(problem) == "string" then problem = string.gsub(problem, "^.-:%d+: ", "", 1) end
  return not finished, problem
end

define("error", { "error", "errors" }, function(state, arguments)
  local raised, problem = catch("error", state, arguments)
  local expected = arguments[2]
  note(state, arguments[3])
  if type(expected) == "string" and util.hastostring(problem) then problem = tostring(problem) end
  local comparable = type(expected) == "number" and tonumber(problem) or problem
  local holds = raised and (expected == nil or compare.same(expected, comparable, true))
  return holds, util.pack(problem, util.unpack(arguments, 2))
end)

define("error_matches", { "error_matches", "error_match", "matches_error", "match_error" }, function(state, arguments)
  local pattern = arguments[2]
  util.need_count("error_matches", arguments, 2)
  util.need(pattern == nil or type(pattern) == "string", "error_matches", arguments, 2, "string")
  local raised, problem = catch("error_matches", state, arguments)
  local text = type(problem) == "boolean" and tostring(problem) or compare.text_of(problem)
  local holds, captures = search(state, arguments, raised and pattern and text, pattern)
  if raised and problem == nil and pattern == nil then return true, {} end
  return holds, holds and captures or util.pack(problem, util.unpack(arguments, 2))
end)

local function spied(name, state)
  if util.metamethod(state.payload, "__luassert") ~= "spy" then
    error(string.format("'%s' must follow 'spy(s)' or 'stub(s)', where s is a spy (got %s)", name, type(state.payload)))
  end
  return state.payload
end

local function call_count(name, wording, fits)
  define("called", { name }, function(state, arguments)
    local times = (fits or arguments[1]) and util.need_number(name, arguments, 1) or nil
    state.wording = wording
    return (spied(name, state):called(times, fits))
  end)
end

call_count("called", "")
call_count("called_at_least", "at least ", function(count, times) return count >= times end)
call_count("called_at_most", "at most ", function(count, times) return count <= times end)
call_count("called_more_than", "more than ", function(count, times) return count > times end)
call_count("called_less_than", "fewer than ", function(count, times) return count < times end)

for _, name in ipairs({ "called_with", "returned_with" }) do
  define(name, { name }, function(state, arguments)
    local spy = spied(name, state)
    return (spy[name](spy, arguments))
  end)
end

return entries
