-- The text of each standard assertion's failure: function(positive, arguments, state).
local compare = require("compare")
local render = require("render")
local util = require("util")
local format_argument = require("state").format_argument

local MOST_LISTED = 10
local explain = {}

local function show(value) return (format_argument(value)) end

--- A label and its text, with any further lines kept under the first.
local function row(label, text)
  return string.format("\n%-11s", label) .. string.gsub(text, "\n", "\n           ")
end

local function expected(positive, claim)
  return "Expected " .. string.format(claim, positive and "to" or "not to") .. "."
end

local function both(positive, claim, wanted, got)
  return expected(positive, claim) .. row("Passed in:", show(got)) .. (positive and row("Expected:", wanted) or "")
end

local function times(count) return count == 1 and "once" or count .. " times" end

local function string_difference(wanted, got)
  local at = 1
  while string.byte(wanted, at) == string.byte(got, at) do at = at + 1 end
  local _, newlines = string.gsub(string.sub(got, 1, at - 1), "\n", "")
  local function around(text) return render.value(string.sub(text, math.max(at - 15, 1), at + 15)) end
  return string.format("at byte %d (line %d), passed in %s, expected %s", at, newlines + 1, around(got), around(wanted))
end

local function are_long_strings(a, b) return type(a) == "string" and type(b) == "string" and #a + #b > 80 end

local function differences(wanted, got)
  local lines = {}
  compare.walk(wanted, got, true, function(a, b, path)
    if #lines == MOST_LISTED then
      lines[#lines + 1] = "and more"
      return true
    end
    if are_long_strings(a, b) then
      lines[#lines + 1] = (path and render.path(path) .. ": " or "") .. string_difference(a, b)
    elseif path then
      lines[#lines + 1] = render.path(path) .. ": passed in " .. render.brief(b) .. ", expected " .. render.brief(a)
    end
  end)
  return #lines > 0 and "\nDifferences:\n  " .. table.concat(lines, "\n  ") or ""
end

function explain.same(positive, arguments)
  local wanted, got = arguments[1], arguments[2]
  return both(positive, "the values %s be the same", show(wanted), got) .. (positive and differences(wanted, got) or "")
end

function explain.equal(positive, arguments)
  local wanted, got = arguments[1], arguments[2]
  local text = both(positive, "the values %s be equal", show(wanted), got)
  if not positive then return text end
  if util.is_data(got) and compare.same(wanted, got, true) then
    return text .. "\nThey are two tables with the same contents; assert.same compares contents."
  end
  return text .. differences(wanted, got)
end

function explain.near(positive, arguments)
  return expected(positive, "the values %s be near") .. row("Passed in:", show(arguments[2]))
    .. row(positive and "Expected:" or "Not:", show(arguments[1]) .. " +/- " .. show(arguments[3]))
end

function explain.quality(positive, arguments, state)
  return expected(positive, "the value %s be " .. state.quality)
    .. row("Passed in:", arguments.n > 0 and show(arguments[1]) or "no value")
end

function explain.unique(positive, arguments)
  return expected(positive, "the elements %s be unique") .. row("Passed in:", show(arguments[1]))
end

function explain.returned_arguments(positive, arguments)
  return expected(positive, "%s get " .. (tonumber(arguments[1]) or "?") .. " values") .. row("Got:", arguments.n - 1)
end

function explain.holes(positive, _, state)
  return expected(positive, "the array %s have holes") .. (state.hole and row("Hole at:", state.hole) or "")
end

function explain.matches(positive, arguments)
  return expected(positive, "the string %s match")
    .. row("Passed in:", show(arguments[2])) .. row("Pattern:", show(arguments[1]))
end

local function explain_error(label)
  return function(positive, arguments, state)
    local wanted = arguments[2]
    return expected(positive, "the function %s raise " .. (wanted == nil and "an error" or "this error"))
      .. row("Caught:", state.raised and show(state.problem) or "no error")
      .. (wanted == nil and "" or row(label, show(wanted)))
  end
end

explain.error, explain.error_matches = explain_error("Error:"), explain_error("Pattern:")

function explain.called(positive, arguments, state)
  local how_often = arguments[1] and " " .. state.wording .. times(tonumber(arguments[1])) or ""
  local count = #state.payload.calls
  return expected(positive, "the spy %s be called" .. how_often)
    .. (count == 0 and " It was never called." or " It was called " .. times(count) .. ".")
end

local function explain_history(claim, field)
  return function(positive, arguments, state)
    local history = state.payload[field]
    local text = expected(positive, claim) .. row("Values:", render.list(arguments))
    if #history == 0 then return text .. "\nThere were no calls." end
    local listed = 0
    for i = #history, 1, -1 do
      if positive or compare.fits(history[i], arguments) then
        if listed == MOST_LISTED then return text .. "\nand earlier calls" end
        text, listed = text .. row("Call " .. i .. ":", render.list(history[i].vals)), listed + 1
      end
    end
    return text
  end
end

explain.called_with = explain_history("the spy %s be called with these values", "calls")
explain.returned_with = explain_history("the spy %s return these values", "returnvals")

return explain
