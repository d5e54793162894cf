-- The run ends within the grace, and so does the helper.
local Wagon, Chest = Actor:extend("Wagon"), Actor:extend("Chest")
function Wagon:begin_play()
  self.chest = self.world:spawn(Chest)
  self.chest:after(3, Chest.destroy)
end
function Wagon:mine()
  self.chest:destroy()
  self:destroy()
end
local world = game:open(Level)
world:spawn(Wagon):after(1, Wagon.mine)
world:spawn(Wagon):after(2, Wagon.destroy)
game:step(130)
