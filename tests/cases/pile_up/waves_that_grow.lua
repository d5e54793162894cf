-- Each wave is larger than the last, and all of it dies.
local Imp, Pit = Actor:extend("Imp"), Level:extend("Pit", { wave = 0 })
function Imp:begin_play() self:after(2.5 + 2 * math.random(), self.destroy) end
function Pit:begin_play()
  self:every(2, function()
    self.wave = self.wave + 1
    for _ = 1, 2 + self.wave do self:spawn(Imp) end
  end)
end
game:open(Pit) game:step(600)
