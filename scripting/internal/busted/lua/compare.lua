-- What it means for values to be alike. Assertions, matchers and spies all ask here.
local util = require("util")
local is_data = util.is_data

local compare = {}

--- Calls found(a, b, path) for each place where two values differ, until it returns true.
--- A path is { key =, parent = }, or nil at the top. Nested tables that share an __eq use it.
function compare.walk(a, b, ignore_eq, found)
  local queue, partners = { { a = a, b = b } }, {}

  local function visit(x, y, key, parent)
    if is_data(x) and is_data(y) then
      queue[#queue + 1] = { a = x, b = y, path = { key = key, parent = parent } }
    elseif x ~= y then
      return found(x, y, { key = key, parent = parent })
    end
  end

  local function visit_tables(x, y, path)
    if engine.getmetatable(x) == engine.getmetatable(y) and util.metamethod(x, "__eq") and (path or not ignore_eq) then
      return x ~= y and found(x, y, path)
    end
    partners[x] = partners[x] or {}
    if rawequal(x, y) or partners[x][y] then return false end
    partners[x][y] = true
    for key, value in next, x do
      if visit(value, y[key], key, path) then return true end
    end
    for key, value in next, y do
      if rawget(x, key) == nil and x[key] == nil and visit(nil, value, key, path) then return true end
    end
  end

  if not (is_data(a) and is_data(b)) then return a ~= b and found(a, b) end
  for _, pair in ipairs(queue) do
    if visit_tables(pair.a, pair.b, pair.path) then return true end
  end
  return false
end

local function stop() return true end

function compare.same(a, b, ignore_eq) return not compare.walk(a, b, ignore_eq, stop) end

function compare.near(expected, actual, tolerance)
  return expected - tolerance <= actual and actual <= expected + tolerance
end

function compare.unique(list, deep)
  local seen, tables = {}, {}
  for _, value in pairs(list) do
    if seen[value] then return false end
    if value == value then seen[value] = true end
    if deep and is_data(value) or util.metamethod(value, "__eq") then
      for _, other in ipairs(tables) do
        if value == other or deep and compare.same(value, other, true) then return false end
      end
      tables[#tables + 1] = value
    end
  end
  return true
end

--- Whether a call's values fit a list of values and matchers. `call` has vals and refs.
function compare.fits(call, wanted)
  if call.vals.n ~= wanted.n then return false end
  for i = 1, wanted.n do
    local want = wanted[i]
    if util.metamethod(want, "__luassert") == "matcher" then
      if not want((want.name == "ref" and call.refs or call.vals)[i]) then return false end
    elseif not compare.same(call.vals[i], want) then
      return false
    end
  end
  return true
end

return compare
