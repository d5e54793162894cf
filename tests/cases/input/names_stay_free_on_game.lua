-- The engine's other events are not emitted on game, where a script may use those names for its own.
game:on("mouse_moved", function(place) print(place.x) end)
input.move_mouse(5, 6)
game:step()
game:emit("mouse_moved", { x = 1 }) --> 1
