-- It would otherwise open as an empty level.
assert(#assets.soft("modules/plural.toml"):load().data.actors == 1)
local _, message = pcall(game.open, game, "modules/plural.toml")
assert(message:find("plural.toml:2: each actor goes under [[actor]], not [[actors]]", 1, true), message)
