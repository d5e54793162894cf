-- Only the driver holds the model, and it is checked all the same.
local bus = { handlers = {} }
function bus:on(fn)
  table.insert(self.handlers, fn) --! growth function
end
local undo = {}
gc.check_growth(function()
  bus:on(function() end)
  undo[#undo + 1] = { x = 1 } --! data-growth table
end)
