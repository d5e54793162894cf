-- One list gains only what another, of a known size, loses.
local Cards = Level:extend("Cards")
function Cards:begin_play()
  self.deck, self.discard = {}, {}
  for i = 1, 312 do self.deck[i] = { rank = i % 13 } end
  self:every(2.5, function()
    table.insert(self.discard, table.remove(self.deck))
    if #self.deck == 0 then self.deck, self.discard = self.discard, {} end
  end)
end
game:open(Cards)
game:step(600)
