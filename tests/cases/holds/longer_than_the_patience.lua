local Curse, Witch = Actor:extend("Curse"), Actor:extend("Witch")
function Curse:begin_play() self:after(65, self.destroy) end
local function cast(world)
  local witch = world:spawn(Witch)
  world:spawn(Curse, { source = witch }) --! zombie Witch
  witch:destroy()
end
cast(game:open(Level)) game:step(60)
