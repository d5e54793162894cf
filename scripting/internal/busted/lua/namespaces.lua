-- The words of a chain. Each entry has a name and a callback(state, arguments, level).
local function neutral() end
local function negate(state) state.mod = not state.mod end

local function subject(state, arguments)
  state.payload = arguments[1]
  if arguments[2] ~= nil then state.failure_message = arguments[2] end
end

local modifiers = {}
for name, callback in pairs({
  is = neutral, are = neutral, was = neutral, has = neutral, does = neutral,
  ["not"] = negate, no = negate,
  spy = subject, stub = subject, array = subject,
  message = function(state, arguments) state.failure_message = arguments[1] end,
}) do
  modifiers[name] = { name = name, callback = callback }
end

return { modifier = modifiers, assertion = {}, matcher = {} }
