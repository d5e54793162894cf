-- Values as text for a person: Lua's own notation, in a stable order, of bounded size.
local util = require("util")

local LINE_WIDTH, LONGEST_STRING, MOST_FIELDS, MOST_VALUES, DEEPEST = 72, 400, 30, 300, 20
local ESCAPES = { ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t", ['"'] = '\\"', ["\\"] = "\\\\" }
local render = {}

local function quote(text)
  local shown = string.gsub(string.sub(text, 1, LONGEST_STRING), '[%c"\\]', function(byte)
    return ESCAPES[byte] or string.format("\\%03d", string.byte(byte))
  end)
  return '"' .. shown .. '"' .. (#text > LONGEST_STRING and "... (" .. #text .. " bytes)" or "")
end

--- Shows all the digits when Lua's usual 14 would make two different numbers look equal.
local function number(n)
  local usual = tostring(n)
  return (n ~= n or tonumber(usual) == n) and usual or string.format("%.17g", n)
end

local function is_name(key) return type(key) == "string" and string.find(key, "^[%a_][%w_]*$") end

--- The sequence first, then other numbers, then strings, then the rest as they come.
local function ordered_keys(t)
  local groups, keys = { number = {}, string = {}, other = {} }, {}
  while rawget(t, #keys + 1) ~= nil do keys[#keys + 1] = #keys + 1 end
  local length = #keys
  for key in next, t do
    if keys[key] == nil then table.insert(groups[type(key)] or groups.other, key) end
  end
  table.sort(groups.number)
  table.sort(groups.string)
  for _, group in ipairs({ groups.number, groups.string, groups.other }) do
    for _, key in ipairs(group) do keys[#keys + 1] = key end
  end
  return keys, length
end

local show

local function show_table(t, depth, job)
  if next(t) == nil then return "{}" end
  if job.open[t] then return "<cycle>" end
  if depth == 0 then return "{...}" end
  job.open[t] = true
  local fields, keys, length = {}, ordered_keys(t)
  for i, key in ipairs(keys) do
    if i > MOST_FIELDS or job.shown > MOST_VALUES then
      fields[i] = "... " .. #keys - i + 1 .. " more"
      break
    end
    local label = i <= length and "" or (is_name(key) and key or "[" .. show(key, 0, job) .. "]") .. " = "
    fields[i] = label .. show(rawget(t, key), depth - 1, job)
  end
  job.open[t] = nil
  local line = "{ " .. table.concat(fields, ", ") .. " }"
  if job.one_line or #line <= LINE_WIDTH then return line end
  return "{\n  " .. string.gsub(table.concat(fields, ",\n"), "\n", "\n  ") .. "\n}"
end

function show(value, depth, job)
  job.shown = job.shown + 1
  if type(value) == "string" then return quote(value) end
  if type(value) == "number" then return number(value) end
  if util.hastostring(value) then
    local described, text = pcall(tostring, value)
    if described and type(text) == "string" then return text end
    if type(value) ~= "table" then return type(value) end
  end
  if util.is_data(value) then return show_table(value, depth, job) end
  return tostring(value)
end

--- A negative depth asks for every level.
function render.value(value, depth)
  return show(value, depth and depth >= 0 and math.min(depth, DEEPEST) or DEEPEST, { open = {}, shown = 0 })
end

function render.brief(value) return show(value, 2, { open = {}, shown = 0, one_line = true }) end

function render.list(values)
  local texts = {}
  for i = 1, values.n do texts[i] = render.brief(values[i]) end
  return "(" .. table.concat(texts, ", ") .. ")"
end

function render.path(path)
  local text = ""
  while path do
    if #text > LONGEST_STRING then return "..." .. text end
    text = (is_name(path.key) and "." .. path.key or "[" .. render.brief(path.key) .. "]") .. text
    path = path.parent
  end
  return text
end

return render
