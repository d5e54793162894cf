local sizes = setmetatable({}, { __mode = "k" })
game:open(Level)
game:every(0, function() sizes[{}] = { 1 } end)
game:step(600)
