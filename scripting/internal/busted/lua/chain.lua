-- Chains of words, such as `.is_not.equal(...)`, for assertions and matchers alike.
-- A chain never changes, so `local differs = assert.are_not.equal` can be called many times.
local namespaces = require("namespaces")
local util = require("util")

local PATH, STATE = {}, {} -- keys that no word can collide with
local readings = {}
local chain = {}

--- Splits a path into modifiers and a final word of `kind`, taking the longest name at each step.
local function read(kind, path)
  local words, reading = {}, { modifiers = {} }
  for word in string.gmatch(string.lower(path), "[^_]+") do words[#words + 1] = word end
  local first = 1
  while first <= #words do
    local last = #words + 1
    local final, modifier
    repeat
      last = last - 1
      if last < first then
        error(string.format("luassert: unknown modifier/%s: '%s'", kind, table.concat(words, "_", first)))
      end
      local name = table.concat(words, "_", first, last)
      final, modifier = namespaces[kind][name], namespaces.modifier[name]
    until final or modifier
    reading.final = final or reading.final
    reading.modifiers[#reading.modifiers + 1] = modifier or nil
    first = last + 1
  end
  return reading
end

function chain.forget_readings() readings = {} end

--- Returns the empty chain. Calling one that names a `kind` runs finish(entry, state, ...).
function chain.new(kind, finish)
  local metatable = {}

  function metatable.__index(self, word)
    return setmetatable({ [PATH] = self[PATH] .. "_" .. word, [STATE] = self[STATE] }, metatable)
  end

  function metatable.__call(self, ...)
    local key = kind .. self[PATH]
    local reading = readings[key] or read(kind, self[PATH])
    readings[key] = reading
    local state = {}
    for field, value in pairs(self[STATE]) do state[field] = value end
    for _, modifier in ipairs(reading.modifiers) do
      modifier.callback(state, reading.final and { n = 0 } or util.pack(...), 1)
    end
    if reading.final then return finish(reading.final, state, ...) end
    return setmetatable({ [PATH] = "", [STATE] = state }, metatable)
  end

  return setmetatable({ [PATH] = "", [STATE] = { mod = true } }, metatable)
end

return chain
