local frames = {}
Widget:new({ tick = function() if input.repeated("down") then table.insert(frames, game.frame) end end }):add_to_viewport()
input.press("down")
input.press("lshift")
game:step(30)
input.release("down")
game:step(30)
print(table.concat(frames, " ")) --> 1 25 27 29
