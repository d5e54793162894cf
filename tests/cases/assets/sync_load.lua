local Grunt = require("modules.grunt")
local world = game:open(Level)

game:after(0, function()
  kept = assets.soft("modules/red.png"):load() --! sync-load Asset
  assets.soft("modules/red.png"):load()
  world:spawn(Grunt) --! sync-load Asset
  world:spawn(Grunt)
end)
game:step()
