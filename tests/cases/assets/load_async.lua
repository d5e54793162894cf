assets.soft("modules/red.png"):load_async(function(image) kept = image end)
assets.soft("modules/sky.png"):load_async(function(image) print(image.path) end)
assets.soft("modules/lost.png"):load_async(print)
game:step()
--> modules/sky.png
--> nil	cannot load "modules/lost.png": there is no file modules/lost.png
gc.collect()
assert(gc.count(Asset) == 1 and kept.width == 4)
