-- A batch that is emptied whenever it is full.
local Mill, batch = Level:extend("Mill"), {}
function Mill:begin_play()
  batch[#batch + 1] = Object:new()
  if #batch == 100 then batch = {} end
end
game:open(Mill)
