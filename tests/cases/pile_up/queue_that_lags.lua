-- At first no job waits from one count to the next.
local Jobs = Actor:extend("Jobs")
function Jobs:begin_play()
  self.queue = {}
  self:every(0.1, function() table.insert(self.queue, { "path" }) end) --! pile-up table
  self:every(0.11, function() table.remove(self.queue, 1) end)
end
game:open(Level):spawn(Jobs)
game:step(600)
