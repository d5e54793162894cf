local Imp, Pit = Actor:extend("Imp"), Level:extend("Pit")
function Pit:begin_play()
  self:start_task(function()
    for wave = 1, math.huge do
      for _ = 1, 10 + 5 * wave do self:spawn(Imp) wait(0.3) end
      wait(4)
      for _, imp in ipairs(self:actors(Imp)) do imp:destroy() end
    end
  end)
end
game:open(Pit) game:step(600)
