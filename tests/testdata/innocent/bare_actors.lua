-- Sparks and the camera are all bare Actors, but only sparks are ever destroyed.
local Forge = Level:extend("Forge")
function Forge:begin_play() self.camera = self:spawn(Actor) end
function Forge:tick()
  self.camera.x = game.time
  if not input.pressed("s") then return end
  local spark = self:spawn(Actor)
  spark:after(0.5, spark.destroy)
end
game:open(Forge)
