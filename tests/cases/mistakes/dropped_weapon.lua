-- A knight that hands its sword over keeps it no longer.
local Knight, Sword = Actor:extend("Knight"), Actor:extend("Sword")
function Knight:begin_play() self.sword = self.world:spawn(Sword) end
function Knight:end_play()
  if not self.drops then self.sword:destroy() end
  self.sword = nil
end
local world = game:open(Level)
world:spawn(Knight):destroy()
world:spawn(Knight, { drops = true }):destroy()
game:step(400)
