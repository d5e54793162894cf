local world = game:open("modules/pit.toml")
--> cave	30	2
local first, second = unpack(world:actors())
assert(world.name == "pit" and world.level.asset.data.actor[1].x == 10)
assert(first.name == "first" and first.x == 10 and first.image.width == 4 and first.class == nil)
assert(second.image.width == 64 and second.next:get() == world.level.asset)

local streamed = world:load_level(assets.soft("modules/pit.toml"), { depth = 5 })
--> cave	5	2
assert(streamed:actors()[1].route ~= first.route, "each actor has its own tables")
game:create_world("modules/cave.lua"):teardown()
--> cave	nil	0

world, first, second, streamed = nil, nil, nil, nil
game:open(Level)
assert(gc.count(Asset) == 0)
