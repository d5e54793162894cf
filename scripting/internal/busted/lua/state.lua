-- Formatters and parameters, and the snapshots that undo changes to them and revert spies.
local copy = require("copy")

local settings = { formatters = {}, parameters = { TableFormatLevel = 3 } }
local snapshots = {}
local state = {}

function state.add_formatter(formatter) table.insert(settings.formatters, 1, formatter) end

function state.remove_formatter(formatter)
  for i = #settings.formatters, 1, -1 do
    if settings.formatters[i] == formatter then table.remove(settings.formatters, i) end
  end
end

function state.format_argument(value, _, options)
  for _, formatter in ipairs(settings.formatters) do
    local text = formatter(value, options)
    if text ~= nil then return text end
  end
  return require("render").value(value, settings.parameters.TableFormatLevel)
end

function state.set_parameter(name, value) settings.parameters[name] = value end
function state.get_parameter(name) return settings.parameters[name] end

function state.add_spy(spy)
  if #snapshots > 0 then table.insert(engine.record(snapshots[#snapshots]), spy) end
end

--- Goes back to before `snapshot`, or the latest one.
function state.revert(snapshot)
  snapshot = snapshot or snapshots[#snapshots]
  if not snapshot then return end
  if snapshots[snapshot.depth] ~= snapshot then error("this snapshot has already been reverted") end
  while #snapshots >= snapshot.depth do
    local spies = engine.record(table.remove(snapshots))
    for i = #spies, 1, -1 do spies[i]:revert() end
  end
  settings = snapshot.settings
end

function state.snapshot()
  local snapshot = { depth = #snapshots + 1, settings = settings, revert = state.revert }
  snapshots[snapshot.depth] = setmetatable(snapshot, { __call = state.revert })
  settings = { formatters = copy.shallow(settings.formatters), parameters = copy.shallow(settings.parameters) }
  return snapshot
end

return state
