local player = game:open(Level):spawn(Actor:extend("Player"))
do
  local captured = player
  input.events():on("text_typed", function() return captured end) --! zombie Player
end
player:destroy()
player = nil
game:step(120)
