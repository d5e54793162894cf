local log = {}
for _, event in ipairs({ "key_pressed", "key_released", "text_typed", "mouse_moved", "wheel_moved", "focus_changed" }) do
  input.events():on(event, function(...)
    for _, part in ipairs({ event, ... }) do table.insert(log, tostring(part)) end
  end)
end
input.press("z")
input.type_text("zé")
input.release("z")
input.press("z")
input.move_mouse(3, 4)
input.move_wheel(0, -1)
input.move_wheel(0, -2)
input.set_focus(false)
game:step()
print(table.concat(log, " ", 1, 10)) --> key_pressed z text_typed z text_typed é key_released z key_pressed z
print(table.concat(log, " ", 11)) --> mouse_moved 3 4 3 4 wheel_moved 0 -1 wheel_moved 0 -2 focus_changed false
print(input.pressed("z"), input.released("z"), input.is_down("z"), input.text(), input.has_focus()) --> true	true	true	zé	false
print(input.wheel()) --> 0	-3
game:step()
print(input.pressed("z"), input.released("z"), input.text(), input.wheel()) --> false	false		0	0
