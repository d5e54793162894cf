local Sample = Object:extend("Sample")
game:open(Level)
game:every(1, function()
  local sample = Sample:new()
  sample:add_to_root() --! pile-up Sample
end)
game:step(600)
