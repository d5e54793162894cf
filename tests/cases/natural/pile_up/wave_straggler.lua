-- One of each wave spawns outside the arena, where nothing can reach it.
local Imp, Arena = Actor:extend("Imp"), Level:extend("Arena")
function Imp:begin_play() if self.x < 900 then self:after(1.5, self.destroy) end end
function Arena:begin_play()
  self:start_task(function()
    while true do
      for i = 1, 10 do
        self:spawn(Imp, { x = i * 90 }) --! pile-up Imp
      end
      wait(2.5)
    end
  end)
end
game:open(Arena)
game:step(570)
