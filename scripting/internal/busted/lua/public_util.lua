-- luassert.util, for suites that register assertions of their own.
local copy = require("copy")

local util = copy.shallow(require("util"))
util.shallowcopy, util.deepcopy = copy.shallow, copy.deep

function util.deepcompare(a, b, ignore_eq) return require("compare").same(a, b, ignore_eq) end

--- Inserts into a list that keeps its length in `n`.
function util.tinsert(list, ...)
  local length, position, value = list.n or #list, ...
  if select("#", ...) < 2 then position, value = length + 1, position end
  for i = length, position, -1 do list[i + 1] = list[i] end
  list[position], list.n = value, math.max(length + 1, position)
end

function util.tremove(list, position)
  local length = list.n or #list
  position = position or length
  if position > length or length == 0 then return nil end
  local removed = list[position]
  for i = position, length do list[i] = list[i + 1] end
  list.n = length - 1
  return removed
end

return util
