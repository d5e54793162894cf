local Curse, Witch = Actor:extend("Curse"), Actor:extend("Witch")
function Curse:begin_play() if self.lasts then self:after(self.lasts, self.destroy) end end
local function cast(world, lasts)
  local witch = world:spawn(Witch)
  world:spawn(Curse, { source = witch, lasts = lasts }) --! zombie Witch x3
  witch:destroy()
end
game:open(Level) cast(game.world, 8) cast(game.world) cast(game.world, 9) game:step(60)
