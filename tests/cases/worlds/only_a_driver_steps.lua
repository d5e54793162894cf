game:after(0, function()
  game:step() --! script-error Game
end)
game:after(0.1, game.quit)
game:step(100)
assert(game.frame == 6 and game.time == 0.1)
