assets.request({ "../outside.png", "modules/red.png", assets.soft_class("modules/sky.png") }, function(loaded, problems)
  print(loaded[1], loaded[2].width, loaded[3])
  print(problems)
end)
assets.request({ "modules/lost.wav" }) --! script-error Game
game:step()
--> false	4	false
--> cannot load "../outside.png": the path leaves its mod
--> cannot load "modules/sky.png" as a class: a class is a .lua file that returns one
