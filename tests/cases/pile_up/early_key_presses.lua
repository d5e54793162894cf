-- The keys are pressed only at the start, and each press leaves a state on the stack.
states = {}
game:open(Level)
game:on("key_pressed", function(key)
  if key == "p" then table.insert(states, { paused = true }) end --! pile-up table
end)
for _ = 1, 4 do input.press("p") game:step(5) input.release("p") game:step(5) end
game:step(500)
