local Skater, Clock = Actor:extend("Skater"), Actor:extend("Clock")
function Skater:trick() self.score = 10 end
function Clock:ticks() return game.frame end
function Clock:drawn() return true end
local world = game:open(Level)
world:spawn(Skater)
world:spawn(Clock)
game:step(10)
