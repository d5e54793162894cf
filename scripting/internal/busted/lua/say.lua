-- Messages by key and language, for the assertions that a suite registers.
local english = {
  ["assertion.internal.argtolittle"] = "'%s' needs at least %s arguments, but got %s",
  ["assertion.internal.badargtype"] = "bad argument #%s to '%s' (%s expected, got %s)",
  ["assertion.same.positive"] = "Expected the same value.\nPassed in: %s\nExpected:  %s",
  ["assertion.same.negative"] = "Expected a different value.\nPassed in: %s\nNot:       %s",
}
english["assertion.equals.positive"] = english["assertion.same.positive"]
english["assertion.equals.negative"] = english["assertion.same.negative"]

local languages = { en = english }
local current, fallback = english, english
local say = {}

local function language(name)
  languages[name] = languages[name] or {}
  return languages[name]
end

function say.set_namespace(_, name) current = language(name) end
function say.set_fallback(_, name) fallback = language(name) end
function say.set(_, key, template) current[key] = template end

local function translate(_, key, values)
  if values ~= nil and type(values) ~= "table" then
    error("bad argument #2 to 'say' (table expected, got " .. type(values) .. ")")
  end
  local template, texts = current[key] or fallback[key], {}
  if template == nil then return nil end
  for i = 1, values and math.max(values.n or 0, #values) or 0 do
    texts[i] = tostring(values[i])
  end
  if #texts == 0 then return tostring(template) end
  return string.format(tostring(template), unpack(texts))
end

return setmetatable(say, { __call = translate, __index = languages })
