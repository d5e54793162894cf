local soft = assets.soft_class("modules/grunt.lua")
local world = game:open(Level)
local grunt = world:spawn(soft:load())
assert(grunt.image.width == 4 and grunt.loot.table.data.legs == 2)

gc.collect()
assert(soft:get() == class_of(grunt), "an object keeps its class loaded")
grunt:destroy()
grunt = nil
gc.collect()
assert(soft:is_pending() and gc.count(Asset) == 0)

assert(soft:load() == require("modules.grunt") and runs == 2)
gc.collect()
assert(soft:is_valid(), "require keeps a class for good")
