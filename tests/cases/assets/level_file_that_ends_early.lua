-- Outside a frame the first actor ends its level at once, and the rest are not spawned.
game:open("modules/hall.toml")
print(game.world.name) --> Next
print(is_valid(game.world:load_level("modules/hall.toml"))) --> false

-- In a frame the level ends afterwards, with all its actors.
local hall = assets.soft("modules/hall.toml"):load()
game:after(0, function() game.world:load_level(hall) end)
game:step()
--> torch begins
--> torch ends
