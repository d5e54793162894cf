local speech = string.rep("Long ago, in a kingdom by the sea. ", 40)
local Box = Widget:extend("Box", { shown = "" })
function Box:begin_play()
  self:start_task(function()
    for letter in speech:gmatch(".") do
      self.shown = self.shown .. letter
      wait(0.05)
    end
  end)
end
Box:new():add_to_viewport()
game:step(600)
