local Loader = Actor:extend("Loader")

function Loader:begin_play()
  token = self:load_assets({ "modules/pit.toml" }, function() error("called for " .. self.name) end)
end

game:open(Level):spawn(Loader)
game.world:teardown()
gc.collect()
assert(gc.count(Loader) == 0 and gc.count(World) == 0)
game:step(2)
assert(gc.count(Asset) == 0 and token:progress() == 0)
