game:open(Level)
game:start_task(function()
  local route = {}
  while true do
    wait(0.5)
    route[#route + 1] = { x = game.time } --! pile-up table
  end
end)
game:step(600)
