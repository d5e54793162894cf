local Fort, Gun = Actor:extend("Fort"), Actor:extend("Gun")
function Fort:begin_play()
  self.guns = {}
  for i = 1, 2 do self.guns[i] = self.world:spawn(Gun) end --! orphan Gun x2
end
function Fort:explode()
  for _, gun in ipairs(self.guns) do gun:destroy() end
  self:destroy()
end
local world = game:open(Level)
world:spawn(Fort):destroy()
game:step(400)
world:spawn(Fort):explode()
