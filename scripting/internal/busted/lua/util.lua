-- Small tools. Suites that register assertions know them as luassert.util.
local util = {}

function util.pack(...) return { n = select("#", ...), ... } end
function util.unpack(list, first, last) return unpack(list, first or 1, last or list.n or #list) end

--- True for a table whose contents are its meaning. An engine object is only ever itself.
function util.is_data(value) return type(value) == "table" and not engine.owns(value) end

function util.metamethod(value, event)
  local metatable = engine.getmetatable(value)
  return metatable and rawget(metatable, event)
end

function util.callable(value)
  return type(value) == "function" or type(util.metamethod(value, "__call")) == "function"
end

function util.hastostring(value)
  return type(value) == "string" or type(util.metamethod(value, "__tostring")) == "function"
end

function util.shallowcopy(original)
  if not util.is_data(original) then return original end
  local copy = {}
  for key, value in next, original do copy[key] = value end
  return setmetatable(copy, engine.getmetatable(original))
end

--- Copies nested data. Spies and matchers, which have __luassert, stay themselves.
function util.deepcopy(original)
  local copies, pending = {}, {}
  local function copy_of(value)
    if not util.is_data(value) or util.metamethod(value, "__luassert") then return value end
    if not copies[value] then copies[value], pending[#pending + 1] = {}, value end
    return copies[value]
  end
  local result = copy_of(original)
  while #pending > 0 do
    local source = table.remove(pending)
    for key, value in next, source do copies[source][key] = copy_of(value) end
    setmetatable(copies[source], engine.getmetatable(source))
  end
  return result
end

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

function util.need_count(name, arguments, count)
  if arguments.n < count then
    error(require("say")("assertion.internal.argtolittle", { name, count, arguments.n }))
  end
end

--- Returns `accepted`, or blames the argument at `position` if that is false or nil.
function util.need(accepted, name, arguments, position, wanted)
  if accepted then return accepted end
  error(require("say")("assertion.internal.badargtype", { position, name, wanted, type(arguments[position]) }))
end

function util.need_number(name, arguments, position)
  return util.need(tonumber(arguments[position]), name, arguments, position, "number")
end

return util
