local Drone = Actor:extend("Drone")

function Drone:begin_play()
  gc.referencer("drone parts", function() return { self } end)
end

game:open(Level):spawn(Drone):destroy()
game:step(400)
