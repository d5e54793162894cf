local Orc, Camp = Actor:extend("Orc"), Level:extend("Camp")
function Camp:begin_play()
  self.orcs = {}
  self:every(1, function()
    local orc = self:spawn(Orc)
    self.orcs[orc] = true --! slow-release Orc
    orc:after(1, orc.destroy)
  end)
  self:every(30, function() for orc in pairs(self.orcs) do if not is_valid(orc) then self.orcs[orc] = nil end end end)
end
game:open(Camp) game:step(900)
