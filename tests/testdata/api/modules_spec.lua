-- Prints what each of the engine's modules has, as a line "API module name" for each name.
local modules, words = require("modules"), require("words")

local function refuses(object, word)
  local ok = pcall(function() object[word] = coroutine.create(print) end)
  if ok then object[word] = nil end
  return not ok
end

--- A component has a field if that has a default or refuses a value of the wrong type.
local function fields_of(class)
  local component, fields = game:open(Level):spawn(Actor):add_component(class), {}
  for _, word in ipairs(words) do fields[word] = component[word] ~= nil or refuses(component, word) end
  return fields
end

local function is_component(module)
  local class = module
  while class and class ~= Component do class = rawget(class, "super") end
  return class ~= nil
end

it("lists the functions of each module, and the fields of each component", function()
  for _, name in ipairs(modules) do
    local module = require(name)
    for key, value in pairs(module) do
      if type(value) == "function" then print("API " .. name .. " " .. key .. "()") end
    end
    if is_component(module) then
      local own, inherited = fields_of(module), fields_of(module.super)
      for _, word in ipairs(words) do
        if own[word] and not inherited[word] and type(module[word]) ~= "function" then print("API " .. name .. " " .. word) end
      end
    end
  end
end)
