local soft = assets.soft("modules/red.png")
assert(soft:is_pending() and not soft:is_valid() and not soft:is_null() and soft:get() == nil)

local image = soft:load()
assert(image:is_a(Asset) and image.width == 4 and image.height == 2 and image.kind == "image")
assert(assets.soft("modules/x/../red.png"):load() == image and assets.soft("./modules\\red.png") == soft)
assert(soft:is_valid() and is_valid(soft) and gc.count(Asset) == 1)

image = nil
gc.collect()
assert(soft:is_pending() and gc.count(Asset) == 0, "a soft reference holds nothing")

local null = assets.soft()
assert(null:is_null() and not null:is_pending() and null:load() == nil)
