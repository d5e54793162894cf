-- Timers and entries that pile up only because the trips are quick.
local Port, recent = Level:extend("Port"), {}
local function chime() end
function Port:begin_play()
  game:after(120, chime)
  table.insert(recent, { time = game.time })
  while recent[1].time < game.time - 60 do table.remove(recent, 1) end
end
game:open(Port)
