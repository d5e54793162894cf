-- Small tools that most of the modules need.
local util = {}

function util.pack(...) return { n = select("#", ...), ... } end
function util.unpack(list, first, last) return unpack(list, first or 1, last or list.n or #list) end

--- True for a table whose contents are its meaning. An engine object is only ever itself.
function util.is_data(value) return type(value) == "table" and not engine.owns(value) end

function util.metamethod(value, event)
  local metatable = engine.getmetatable(value)
  return metatable and rawget(metatable, event)
end

function util.callable(value)
  return type(value) == "function" or type(util.metamethod(value, "__call")) == "function"
end

function util.hastostring(value)
  return type(value) == "string" or type(util.metamethod(value, "__tostring")) == "function"
end

--- The text that a pattern is matched against, or nil if the value has none.
function util.text_of(value)
  if type(value) == "number" or util.hastostring(value) then return tostring(value) end
  return nil
end

--- Starts a family of assertions. Each callback returns whether it holds and, optionally, what the
--- call returns. `explanation` names the function of explain.lua that words its failure.
function util.family()
  local entries = {}
  return entries, function(explanation, names, callback)
    local entry = { name = names[1], explanation = explanation, callback = callback }
    for _, name in ipairs(names) do entries[name] = entry end
  end
end

--- Keeps the message that a spec gave for a failure.
function util.note(state, message)
  if message ~= nil then state.failure_message = message end
end

function util.need_count(name, arguments, count)
  if arguments.n < count then
    error(require("say")("assertion.internal.argtolittle", { name, count, arguments.n }))
  end
end

--- Returns `accepted`, or blames the argument at `position` if that is false or nil.
function util.need(accepted, name, arguments, position, wanted)
  if accepted then return accepted end
  error(require("say")("assertion.internal.badargtype", { position, name, wanted, type(arguments[position]) }))
end

function util.need_number(name, arguments, position)
  return util.need(tonumber(arguments[position]), name, arguments, position, "number")
end

return util
