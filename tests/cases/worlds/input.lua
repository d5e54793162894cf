local seen = {}
game:every(0, function()
  seen[#seen + 1] = (input.is_down("a", "left") and "D" or "-") .. (input.pressed("a") and "P" or "-")
end)
game:on("key_released", function(key) seen[#seen + 1] = "up " .. key end)

input.press("a")
input.move_mouse(3, 4)
game:step(2)
input.release("a")
game:step()
input.press("a")
input.release("a")
game:step()
print(table.concat(seen, ", "), input.mouse())
--> DP, D-, up a, --, up a, -P	3	4
