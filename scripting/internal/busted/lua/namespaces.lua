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

local FAMILIES = {
  assert_values = " equals equal same near truthy falsy true false nil"
    .. " boolean number string table function userdata thread ",
  assert_lists = " unique returned_arguments holes ",
  assert_text = " matches match error errors error_matches error_match matches_error match_error ",
  assert_spies = " called called_at_least called_at_most called_more_than called_less_than called_with returned_with ",
}

--- Loads only the family that a spec uses, since every spec starts a fresh machine.
local function standard_assertion(_, name)
  for family, names in pairs(FAMILIES) do
    if string.find(names, " " .. name .. " ", 1, true) then return require(family)[name] end
  end
  return nil
end

return { modifier = modifiers, assertion = setmetatable({}, { __index = standard_assertion }), matcher = {} }
