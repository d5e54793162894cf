local Pickup, Arena = Actor:extend("Pickup", { x = 0 }), Level:extend("Arena")

function Pickup:collect()
  game:after(30, function()
    print("respawned", self.name)
    game.world:spawn(Pickup)
  end)
  self:destroy()
end

function Arena:begin_play()
  self:spawn(Pickup):after(1, Pickup.collect)
end

game:open(Arena)
game:step(4000)
