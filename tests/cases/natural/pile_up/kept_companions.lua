-- The pet is carried through each door, and each room spawns another.
local Pet, Room = Actor:extend("Pet"), Level:extend("Room")
function Room:begin_play()
  self:spawn(Pet) --! pile-up Pet
end
local function next_room() game:open(Room, { keep = game.world and game.world:actors(Pet) }) end
for _ = 1, 5 do
  next_room()
  game:step(30)
end
