-- The hero is destroyed only as the level ends, which does not show that play can go on without one.
local Hero, Pet, Glade = Actor:extend("Hero", { x = 0 }), Actor:extend("Pet"), Level:extend("Glade")
function Glade:begin_play()
  self.hero = self:spawn(Hero)
  self:spawn(Pet, { owner = self.hero })
end
function Pet:tick() self.x = self.owner.x end
function Glade:tick()
  if not input.pressed("r") then return end
  self.hero:destroy()
  game:open(Glade)
end
game:open(Glade)
