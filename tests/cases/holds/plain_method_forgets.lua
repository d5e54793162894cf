Shop = { }
function Shop:open()
  self.preview = game:create_world(Level) --! world-leak World
end
function Shop:close() self.preview:teardown() end
game:open(Level) Shop:open() game:step(5) Shop:close() game:step(5)
