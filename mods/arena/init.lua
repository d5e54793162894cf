-- The arena knows nothing of its observers. It tells them what happens through events on `game`:
--
--   "player_spawned" (player)
--   "player_died"    (player, killer or nil)
--   "enemy_killed"   (enemy)
--   "wave_started"   (number)
--
-- Saving a file runs its top level again, so what must happen only once is in a subsystem's begin_play.
local Match = require("arena.match")
local Arena = require("arena.levels.arena")

game:subsystem(Match)
game:open(Arena)
