-- Collect coins, and lure the seekers into each other. Other mods can listen for these events on `game`:
--
--   "scored"        (points)
--   "player_caught" (seeker)
local Field = require("chase.field")
local Hud = require("chase.hud")
local Score = require("chase.score")

Hud:new({ score = game:subsystem(Score) }):add_to_viewport()
game:open(Field)
