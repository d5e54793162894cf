-- The room is unloaded while its chest is open.
local Chest, Room, Hall = Actor:extend("Chest"), Level:extend("Room"), Level:extend("Hall")
function Chest:end_play(reason)
  if reason == "destroyed" or mod.settings.fixed then self.world.level.opened = nil end
end
function Room:begin_play() self:spawn(Chest, { name = "chest" }) end
function Hall:begin_play() self.world:load_level(Room) end
function Hall:tick()
  if input.pressed("o") then
    self.opened = self.world:find("chest") -- finds: level-leak fault
  end
end
game:open(Hall)
