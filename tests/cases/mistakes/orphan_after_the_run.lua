-- The run ends before the orphan's grace does.
local Wagon, Chest = Actor:extend("Wagon"), Actor:extend("Chest")
function Wagon:begin_play()
  self.chest = self.world:spawn(Chest) --! orphan Chest
end
function Wagon:mine()
  self.chest:destroy()
  self:destroy()
end
local world = game:open(Level)
world:spawn(Wagon):after(1, Wagon.mine)
world:spawn(Wagon):after(2, Wagon.destroy)
game:step(130)
