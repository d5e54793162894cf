-- Saving this file runs it again, so the widget is made by a subsystem, which begins play only once.
local Scoreboard = require("scoreboard.scoreboard")

local ScoreboardHost = Subsystem:extend("ScoreboardHost")

function ScoreboardHost:begin_play()
  Scoreboard:new():add_to_viewport()
end

game:subsystem(ScoreboardHost)

return Scoreboard
