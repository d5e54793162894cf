local seen = {}
local function remember(card)
  seen[#seen + 1] = card --! zombie card
end
local function play()
  local card = { rank = 7 } --^
  remember(card) --^
  gc.expect_collected(card, "card")
end
game:every(1, function() return #seen end)
game:open(Level)
play()
game:step(10)
