local function watched(fields)
  return setmetatable({}, { __newindex = function(_, key, value)
    fields[key] = value --! zombie Orc
  end })
end
state = watched({})
local function remember(orc)
  state.last = orc --^
end
local orc = game:open(Level):spawn(Actor:extend("Orc"))
remember(orc) --^
orc:destroy()
