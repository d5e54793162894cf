-- Copies of data. Engine objects are never copied.
local util = require("util")

local copy = {}

function copy.shallow(original)
  if not util.is_data(original) then return original end
  local result = {}
  for key, value in next, original do result[key] = value end
  return setmetatable(result, engine.getmetatable(original))
end

--- Copies nested data. Spies and matchers, which have __luassert, stay themselves.
function copy.deep(original)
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

return copy
