local grid, hero = {}, { x = 0 }
game:open(Level)
game:every(0, function()
  hero.x = hero.x + 3
  local cx = math.floor(hero.x / 64)
  grid[cx] = grid[cx] or {} --! pile-up table
  for cy = 1, 4 do
    grid[cx][cy] = grid[cx][cy] or { items = {} }
  end
end)
game:step(600)
