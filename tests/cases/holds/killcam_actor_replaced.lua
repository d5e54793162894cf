local Cam, Orc, Camp = Actor:extend("Cam"), Actor:extend("Orc"), Level:extend("Camp")
Camp:property("cam")
function Camp:begin_play()
  self:every(8, function()
    local orc = self:spawn(Orc)
    if self.cam then self.cam:destroy() end
    self.cam = self:spawn(Cam, { victim = orc }) --! zombie Orc x?
    orc:destroy()
  end)
end
game:open(Camp) game:step(1500)
