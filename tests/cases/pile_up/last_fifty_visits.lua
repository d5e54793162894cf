visited = {}
local Room = Level:extend("Room")
function Room:begin_play()
  table.insert(visited, { at = game.time })
  if #visited > 50 then table.remove(visited, 1) end
end
for _ = 1, 5 do game:open(Room) game:step(300) end
