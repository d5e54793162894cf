-- A time that is far too long is no limit on a count.
local Toasts = Widget:extend("Toasts")
function Toasts:begin_play()
  self.list = {}
  self:every(1, function()
    table.insert(self.list, { at = game.time }) --! pile-up table
    if game.time - self.list[1].at > 3000 then table.remove(self.list, 1) end
  end)
end
Toasts:new{ outer = game:open(Level) }:add_to_viewport()
game:step(600)
