runs = (runs or 0) + 1

return Actor:extend("Grunt", { image = assets.hard("./red.png"), loot = { table = assets.hard("./hen.toml") } })
