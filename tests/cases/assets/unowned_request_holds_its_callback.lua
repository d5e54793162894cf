local Loader = Actor:extend("Loader")

function Loader:begin_play()
  assets.request({ "modules/red.png" }, function() print(self) end) --! world-leak Loader
end

game:open(Level):spawn(Loader)
game.world:teardown()
