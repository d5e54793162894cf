local Player = Actor:extend("Player")
function Player:init() self.bag = self:take_ownership({}) end
local world = game:open(Level)
world:spawn(Player):destroy()
local player = world:spawn(Player)
shown = player.bag --! zombie table
player:destroy()
