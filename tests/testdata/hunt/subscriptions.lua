-- Each visit subscribes again, for ever.
local Cave, score = Level:extend("Cave"), 0
local function count() score = score + 1 end
function Cave:begin_play()
  local owner = mod.settings.fixed and self or game
  owner:listen(game, "scored", count) -- finds: growth fault
end
game:open(Cave)
