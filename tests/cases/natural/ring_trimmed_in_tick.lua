-- The list is cut to its last eight by a later tick.
local Feed, Bot = Subsystem:extend("Feed"), Actor:extend("Bot")
function Feed:init() self.last = {} end
function Feed:tick() while #self.last > 8 do table.remove(self.last, 1) end end
function Bot:die()
  table.insert(game:subsystem(Feed).last, self) --! zombie Bot x?
  self:destroy()
end
game:open(Level).level:every(1, function(level) level:spawn(Bot):after(0.5, Bot.die) end)
game:step(600)
