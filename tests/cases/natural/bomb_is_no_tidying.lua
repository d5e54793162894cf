-- Minions that happen to die with their summoner say nothing about the others.
local Imp, Mage = Actor:extend("Imp"), Actor:extend("Mage")
function Mage:begin_play() self.imp = self.world:spawn(Imp) end
local world = game:open(Level)
world:spawn(Mage)
world.level:after(1, function()
  for _, actor in ipairs(world:actors()) do actor:destroy() end -- a bomb clears the screen
end)
game:step(120)
world:spawn(Mage):after(1, Mage.destroy)
game:step(600)
