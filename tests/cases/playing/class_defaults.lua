-- A component follows its class's default until it has a value of its own.
local Base = Camera:extend("Base", { zoom = 2 })
local Derived = Base:extend("Derived")
local actor = game:open(Level:extend("Field")):spawn(Actor)
local plain, own = actor:add_component(Derived), actor:add_component(Derived, { zoom = 5 })
local function zooms() print(plain:to_screen(1, 0) - 480, own:to_screen(1, 0) - 480) end
zooms()
--> 2	5
Base.zoom = 3
zooms()
--> 3	5
Derived.zoom, own.zoom = 4, nil
Base.zoom = 9
zooms()
--> 4	4
Derived.zoom = nil
zooms()
--> 9	9
