local Grunt = require("modules.grunt")
assert(gc.count(Asset) == 0, "hard defaults wait for the first object")

local asset = assets.soft("modules/grunt.lua"):load()
assert(asset.class == Grunt and Grunt.image.width == 4 and runs == 1)
assert(game:open(Level):spawn(asset):is_a(asset))
