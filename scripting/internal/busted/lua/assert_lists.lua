-- Assertions about lists.
local compare = require("compare")
local util = require("util")

local entries, define = util.family()

define("unique", { "unique" }, function(state, arguments)
  local deep, message = arguments[2], arguments[3]
  if type(deep) ~= "boolean" and (deep ~= nil or message == nil) then deep, message = message == true, deep end
  util.note(state, message)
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

return entries
