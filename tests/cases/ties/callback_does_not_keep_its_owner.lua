local Note = Object:extend("Note")
local function make()
  local note = Note:new()
  note:listen(game, "ping", function() error(note) end)
  note:start_task(function() wait(1) error(note) end)
  return note:every(1, function() error(note) end)
end

token = make()
gc.collect()
assert(gc.count(Note) == 0)
game:emit("ping")
game:step(70)
token:cancel()
