-- The string is first cut after more than twenty minutes.
local Console = Widget:extend("Console", { text = "" })
function Console:begin_play()
  self:every(0.5, function()
    self.text = self.text .. "frame " .. game.frame .. "\n"
    if #self.text > 32768 then self.text = self.text:sub(-16384) end
  end)
end
Console:new{ outer = game:open(Level) }:add_to_viewport()
game:step(600)
