local transcript = ""
game:open(Level)
game:every(0.5, function()
  transcript = transcript .. "tick\n" --! pile-up string
end)
game:step(600)
