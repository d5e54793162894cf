-- Assertions about the spy that `assert.spy(s)` names.
local util = require("util")

local entries, define = util.family()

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
