local Shadow, Bird = Actor:extend("Shadow"), Actor:extend("Bird")
function Bird:begin_play()
  self.shadow = self.world:spawn(Shadow) --! orphan Shadow
end
function Bird:die()
  local shadow = self.shadow
  self.shadow = nil
  shadow:destroy()
  self:destroy()
end
local world = game:open(Level)
world:spawn(Bird):after(1, Bird.die)
world:spawn(Bird):after(1, Bird.destroy)
game:step(600)
