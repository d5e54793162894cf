-- The assert object: Lua's assert when called, and the start of a chain when indexed.
local util = require("util")

local METHODS = " register unregister format level get_level snapshot add_spy"
  .. " add_formatter remove_formatter set_parameter get_parameter "

local start = require("chain").new("assertion", function(entry, state, ...)
  local arguments = util.pack(...)
  local holds, results = entry.callback(state, arguments, 1)
  if (not holds) == state.mod then error(require("failure")(entry, state, arguments)) end
  if results then return util.unpack(results) end
  return ...
end)

return setmetatable(..., {
  __index = function(_, word)
    return (string.find(METHODS, " " .. word .. " ", 1, true) and require("assert_methods") or start)[word]
  end,
  __call = function(self, ...)
    local holds, message, level = ...
    if not holds then error(message or "assertion failed!", self:get_level(level) or 1) end
    return ...
  end,
})
