local Bell = Object:extend("Bell")
bell = Bell:new()
game:start_task(function()
  print(pcall(wait_for, bell, "ring"))
  print(wait_for(bell, "ring"))
  local dead = Bell:new()
  dead:destroy()
  print(wait_for(dead, "ring"))
end)

bell:emit("ring", "ding", 2)
--> true	true	ding	2
print("emitted")
--> emitted
bell = nil
gc.collect()
--> false
--> false
