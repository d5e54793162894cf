-- A kill leaves the list only when a later one pushes it out.
local Feed, Orc = Subsystem:extend("Feed"), Actor:extend("Orc")
function Feed:begin_play()
  self.kills = {}
  self:every(2, function()
    local orc = self.world:spawn(Orc)
    table.insert(self.kills, { victim = orc }) --! zombie Orc x?
    if #self.kills > 5 then table.remove(self.kills, 1) end
    orc:destroy()
  end)
end
game:open(Level):subsystem(Feed) game:step(1200)
