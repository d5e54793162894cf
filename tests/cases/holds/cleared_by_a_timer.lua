local Orc, Hud = Actor:extend("Orc"), Widget:extend("Hud")
function Hud:show(orc)
  self.victim = orc --! slow-release Orc
  self:after(7, function() self.victim = nil end) --^
end
local function kill(world)
  local orc = world:spawn(Orc)
  Hud:new{ outer = world.level }:add_to_viewport():show(orc)
  orc:destroy()
end
kill(game:open(Level)) game:step(60)
