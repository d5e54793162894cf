-- Helpers for programs whose output is compared with LÖVE's.
local probe = {}

-- LÖVE would show its error screen and wait.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(3)
end

local function describe(value)
  if type(value) == "userdata" then return "<" .. value:type() .. ">" end
  if type(value) == "function" then return "<function>" end
  if type(value) == "string" then
    return (value:gsub("[%c\128-\255]", function(c) return "\\" .. c:byte() end))
  end
  if type(value) ~= "table" then return tostring(value) end
  local keys, parts = {}, {}
  for key in pairs(value) do keys[#keys + 1] = key end
  table.sort(keys, function(a, b)
    if type(a) == type(b) then return a < b end
    return type(a) == "number"
  end)
  for i, key in ipairs(keys) do parts[i] = (key == i and "" or key .. " = ") .. describe(value[key]) end
  return "{ " .. table.concat(parts, " , ") .. " }"
end

-- Prints values on one line, with the contents of tables.
function probe.show(...)
  local parts = {}
  for i = 1, select("#", ...) do parts[i] = describe((select(i, ...))) end
  print(table.concat(parts, " "))
end

-- Prints what a call returns, or its error without the place and the function's name.
function probe.try(fn, ...)
  local function report(ok, ...)
    if ok then return probe.show(...) end
    probe.show("error:", (tostring(...):gsub("^[^:\n]*:%d+: ", ""):gsub("to '.-' %(", "(")))
  end
  report(pcall(fn, ...))
end

return probe
