-- The thirteenth item pushes the first out of the bag, but not out of its index.
local Item, Shop = Object:extend("Item"), Level:extend("Shop")
function Shop:begin_play() self.bag, self.index = {}, {} end
function Shop:tick()
  if not input.pressed("b") then return end
  local item = Item:new()
  table.insert(self.bag, item)
  self.index[item] = true -- finds: zombie input
  if #self.bag > 12 then
    local dropped = table.remove(self.bag, 1)
    dropped:destroy()
    if mod.settings.fixed then self.index[dropped] = nil end
  end
end
game:open(Shop)
