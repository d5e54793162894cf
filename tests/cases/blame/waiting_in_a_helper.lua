local function fade(actor)
  wait(600) --! zombie Ghost
  return actor
end
game:open(Level):spawn(Actor:extend("Ghost"), { name = "ghost" })
game:start_task(function()
  fade(game.world:find("ghost")) --^
  print("faded")
end)
game.world:find("ghost"):destroy()
