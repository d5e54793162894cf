local Toast, Orc = Widget:extend("Toast"), Actor:extend("Orc")
function Toast:begin_play() self:after(9, self.remove_from_viewport) end
local function kill(w)
  local orc = w:spawn(Orc)
  Toast:new{ about = orc }:add_to_viewport() --! slow-release Orc
  orc:destroy()
end
kill(game:open(Level)) game:step(100)
