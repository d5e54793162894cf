-- A player who picks something up on every visit has more each time.
-- That is a pile-up, but no growth: --soak 0
local Item, Orchard, bag = Object:extend("Item"), Level:extend("Orchard"), {}
function Orchard:tick()
  if input.pressed("e") then table.insert(bag, Item:new()) end
  if input.pressed("t") then game:open(Orchard) end
end
game:open(Orchard)
