local function ask(name, priority)
  return assets.request({ sky = "modules/sky.png" }, function(loaded) print(name, loaded.sky.width) end, priority)
end

ask("first")
ask("cancelled", 9):cancel()
ask("idle", -1)
ask("second")
ask("urgent", 5)
gc.collect()
game:step()
--> urgent	64
--> first	64
--> second	64
--> idle	64
gc.collect()
assert(gc.count(Asset) == 0, "a handle that nothing reaches lets go")
