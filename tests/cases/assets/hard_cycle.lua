local hen = assets.soft("modules/hen.toml"):load()
assert(hen.data.legs == 2 and hen.data.pecks[2].at == 1 and hen.data.laid == "2020-01-02")
assert(hen.hard.egg.hard.hen == hen and hen.hard.egg.hard.sky.width == 64)
assert(hen.soft.portrait:is_pending())

gc.collect()
assert(gc.count(Asset) == 3)
hen = nil
gc.collect()
assert(gc.count(Asset) == 0)
