local second
game:on("ping", function(...)
  print("first", select("#", ...), ...)
  second:cancel()
  game:on("ping", function() print("added") end)
end)
second = game:on("ping", error)
game:on("ping", function()
  error("broken") --! script-error Game
end)
game:listen(game, "ping", function(owner, n) print("last", owner == game, n) end)

game:emit("ping", 1, nil)
--> first	2	1	nil
--> last	true	1
