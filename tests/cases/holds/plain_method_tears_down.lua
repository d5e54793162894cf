-- The method clears its field after the teardown, as it may in a frame.
Shop = { }
function Shop:open() self.preview = game:create_world(Level) end
function Shop:close() self.preview:teardown() self.preview = nil end
game:open(Level) Shop:open() game:step(5) Shop:close() game:step(5)
