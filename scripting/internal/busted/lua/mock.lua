-- A mock is a table whose functions, at any depth, have become spies or stubs.
local spy = require("spy")
local util = require("util")

local mock = ...

--- Calls visit(holder, key, value) for every field. It enters no engine object but the root.
local function each_field(root, visit)
  local tables, seen = { root }, { [root] = true }
  for _, holder in ipairs(tables) do
    for key, value in pairs(holder) do
      if util.is_data(value) and not spy.is_spy(value) and not seen[value] then
        tables[#tables + 1], seen[value] = value, true
      end
      visit(holder, key, value)
    end
  end
  return root
end

function mock.new(object, use_stubs, answer)
  if type(object) == "function" then return use_stubs and require("stub").new(nil, nil, answer) or spy.new(object) end
  if type(object) ~= "table" or spy.is_spy(object) then return object end
  return each_field(object, function(holder, key, value)
    if type(value) ~= "function" then return end
    if use_stubs then require("stub").new(holder, key, answer) else spy.on(holder, key) end
  end)
end

for _, action in ipairs({ "clear", "revert" }) do
  mock[action] = function(object)
    if type(object) ~= "table" then return nil end
    if spy.is_spy(object) then return object[action](object) end
    return each_field(object, function(_, _, value)
      if spy.is_spy(value) then value[action](value) end
    end)
  end
end

return setmetatable(mock, { __call = function(_, ...) return mock.new(...) end })
