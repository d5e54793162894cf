-- Enemies come ever faster, and each lasts twelve seconds.
local enemies, owed = {}, 0
game:open(Level)
game:every(0.1, function()
  owed = owed + 0.2 + game.time / 200
  while owed >= 1 do owed = owed - 1 table.insert(enemies, { born = game.time }) end
  while enemies[1] and game.time - enemies[1].born > 12 do table.remove(enemies, 1) end
end)
game:step(600)
