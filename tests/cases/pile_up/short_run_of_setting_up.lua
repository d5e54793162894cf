-- A board that is dealt over a short run's whole length, and soon after is complete.
local Card, Table = Actor:extend("Card"), Level:extend("Table")
function Table:begin_play()
  self:start_task(function()
    for _ = 1, 52 do
      self:spawn(Card)
      wait(0.05)
    end
  end)
end
game:open(Table)
game:step(60)
