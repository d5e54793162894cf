local Signal = {}
Signal.__index = Signal
function Signal.new() return setmetatable({ slots = {} }, Signal) end
function Signal:connect(fn)
  local slot = { fn = fn }
  table.insert(self.slots, slot)
  return function()
    for i, s in ipairs(self.slots) do if s == slot then table.remove(self.slots, i) end end
  end
end
on_score = Signal.new()
local Sign = Actor:extend("Sign")
function Sign:begin_play()
  on_score:connect(function(n) self.text = n end)
end
game:open(Level):spawn(Sign)
game:open(Level)
