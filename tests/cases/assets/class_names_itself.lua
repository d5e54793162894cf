local Twin = assets.soft_class("modules/twin.lua"):load()
game:step()
assert(Twin.spawns.class == Twin and gc.count(Asset) == 1)
