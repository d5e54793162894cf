-- The level opens with a burst from the same helper.
local Bit, Party = Actor:extend("Bit"), Level:extend("Party")
function Party:bit(seconds)
  local bit = self:spawn(Bit) --! pile-up Bit
  if seconds then bit:after(seconds, bit.destroy) end
end
function Party:begin_play()
  for _ = 1, 100 do self:bit(2) end
  self:every(0.5, function() self:bit() end)
end
game:open(Party)
game:step(600)
