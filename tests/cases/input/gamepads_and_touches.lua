input.events():on("gamepad_added", function(pad) print("added", pad) end)
input.events():on("key_released", function(key, pad) print("released", key, pad) end)
input.press("pad_a", 2)
input.move_axis("leftx", 0.25)
input.move_axis("leftx", -7, 2)
game:step()
--> added	2
--> added	1
print(input.is_down("pad_a"), input.is_down_on(1, "pad_a"), input.is_down_on(2, "pad_a")) --> true	false	true
print(input.axis("leftx"), input.axis("leftx", 1), input.axis("leftx", 3)) --> -1	0.25	0
input.remove_gamepad(2)
game:step() --> released	pad_a	2
print(input.axis("leftx"), unpack(input.gamepads())) --> 0.25	1

input.events():on("touch_released", print)
input.press_touch(4, 10, 20)
input.press_touch(4, 11, 22)
print(#input.touches(), input.touches()[1].y) --> 1	22
input.release_touch(4)
game:step() --> 4	11	22
print(select(2, pcall(input.is_down, "start")):match("did you mean.*\"")) --> did you mean "pad_start"
