-- The message of a failed assertion, standard or registered, after the spec's own note.
local util = require("util")

return function(entry, state, arguments)
  local text
  if entry.explanation then
    text = require("explain")[entry.explanation](state.mod, arguments, state)
  else
    local key = entry[state.mod and "positive_message" or "negative_message"]
    text = require("say")(key, require("assert_methods"):format(arguments))
  end
  local note = state.failure_message
  if note == nil then return text or "assertion failed!" end
  note = util.hastostring(note) and tostring(note) or require("state").format_argument(note)
  return text and note .. "\n" .. text or note
end
