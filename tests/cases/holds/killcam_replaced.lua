local Orc, Arena = Actor:extend("Orc"), Level:extend("Arena")
function Arena:begin_play()
  self:every(8, function()
    local orc = self:spawn(Orc)
    self.last_kill = orc --! zombie Orc x?
    orc:destroy()
  end)
end
game:open(Arena) game:step(1500)
