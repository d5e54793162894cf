-- Prints the results of love.physics, which LÖVE works out in single precision.
local rough = {}

--- Prints values. Numbers keep four digits and two decimals at most.
function rough.show(...)
  local words = {}
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if type(value) == "number" then
      value = tonumber(string.format(math.abs(value) < 100 and "%.2f" or "%.4g", value)) + 0
    elseif type(value) == "userdata" then
      value = value:typeOf("Joint") and value:getType() or value:type()
    end
    words[i] = value == 0 and "0" or tostring(value)
  end
  print(table.concat(words, " "))
end

--- Prints what each getter gives.
function rough.ask(object, getters)
  for name in getters:gmatch("%S+") do rough.show(name, object[name](object)) end
end

return rough
