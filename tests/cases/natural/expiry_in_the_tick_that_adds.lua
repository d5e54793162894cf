-- A mark runs out in the very tick that adds another, but not because of it.
local marks = {}
local Rat = Actor:extend("Rat")
function Rat:begin_play()
  marks[#marks + 1] = { rat = self, ends = game.time + 10 } --! slow-release Rat
  self:after(1, self.destroy)
end
local Sewer = Level:extend("Sewer")
function Sewer:tick()
  if game.frame % 30 == 0 then self:spawn(Rat) end
  for i = #marks, 1, -1 do
    if marks[i].ends <= game.time then
      marks[i] = marks[#marks]
      marks[#marks] = nil
    end
  end
end
game:open(Sewer)
game:step(600)
