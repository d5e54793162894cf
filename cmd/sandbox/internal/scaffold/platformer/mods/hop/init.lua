-- A small platformer. The levels are in maps/: open them in Tiled, and save to see the change.
gfx.set_default_filter("nearest") -- Pixels stay sharp.
local Hud = require("hop.hud")
local Run = require("hop.run")
local screens = require("hop.screens")

Hud:new({ run = game:subsystem(Run) }):add_to_viewport()
game:open(screens.Title)
