-- The wheel turns past the last weapon.
local weapons, Range = { {}, {}, {}, {}, {}, {}, {}, {} }, Level:extend("Range", { slot = 1 })
function Range:tick()
  local _, turned = input.wheel()
  self.slot = math.max(self.slot + turned, 1)
  if mod.settings.fixed then self.slot = math.min(self.slot, #weapons) end
  weapons[self.slot].drawn = true -- finds: script-error input
end
game:open(Range)
