-- A hard reference reads as the asset, which serves as its class.
local Door = Object:extend("Door", { menu = assets.hard("modules/menu.lua") })
local menu = Door:new().menu
assert(menu:new{ title = "Locked" }.title == "Locked")
assert(menu:extend("Shop"):new():is_a(menu.class))
assert(not pcall(menu.new))

local shown = menu:new()
kept = shown --! zombie Menu
shown:destroy()
