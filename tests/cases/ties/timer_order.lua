local log = {}
local function note(text)
  return function() log[#log + 1] = text .. "@" .. game.frame end
end
local world = game:open(Level:extend("Arena"))
game:after(0.015, note("late"))
world:after(0.1 + 0.2, note("first"))
game:after(0.3, note("second"))
world:after(0.005, note("early"))
local cancelled
game:after(0, function()
  game:after(0, note("next"))
  cancelled:cancel()
end)
cancelled = game:after(0.001, note("cancelled"))

game:step(20)
print(table.concat(log, " "))
--> early@1 late@1 next@2 first@18 second@18
