-- Only a table called hard or soft names assets.
local rocks = assets.soft("modules/rocks.toml"):load()
assert(rocks.data.soft == 0.5 and next(rocks.soft) == nil)
assert(game:open(rocks):actors()[1].hard == true)
