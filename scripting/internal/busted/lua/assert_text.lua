-- Assertions about strings and errors.
local util = require("util")

local entries, define = util.family()

--- Matches with the optional start, plain flag and message that follow the second argument.
local function search(state, arguments, text, pattern)
  local options = util.pack(util.unpack(arguments, 3))
  for i = 1, options.n do
    if options[i] and options[i] ~= true and not tonumber(options[i]) then
      util.note(state, options[i])
      for j = i, options.n do options[j] = options[j + 1] end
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
  local text = util.need(util.text_of(arguments[2]), "matches", arguments, 2, "string")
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
  util.note(state, arguments[3])
  if type(expected) == "string" and util.hastostring(problem) then problem = tostring(problem) end
  local comparable = type(expected) == "number" and tonumber(problem) or problem
  local holds = raised
    and (expected == nil or expected == comparable or require("compare").same(expected, comparable, true))
  return holds, util.pack(problem, util.unpack(arguments, 2))
end)

define("error_matches", { "error_matches", "error_match", "matches_error", "match_error" }, function(state, arguments)
  local pattern = arguments[2]
  util.need_count("error_matches", arguments, 2)
  util.need(pattern == nil or type(pattern) == "string", "error_matches", arguments, 2, "string")
  local raised, problem = catch("error_matches", state, arguments)
  local text = type(problem) == "boolean" and tostring(problem) or util.text_of(problem)
  local holds, captures = search(state, arguments, raised and pattern and text, pattern)
  if raised and problem == nil and pattern == nil then return true, {} end
  return holds, holds and captures or util.pack(problem, util.unpack(arguments, 2))
end)

return entries
