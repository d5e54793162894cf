local Plain = require("modules.cave")

game:after(0, function()
  assert(assets.soft_class("modules/cave.lua"):load() == Plain, "its file has run, so nothing is read")
  game:load_assets({ "modules/pit.toml" }, function()
    game:open("modules/pit.toml")
  end)
end)
game:step(2)
--> cave	30	2
