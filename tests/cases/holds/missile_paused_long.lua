local Missile, Ship = Actor:extend("Missile"), Actor:extend("Ship")
function Missile:begin_play() self:after(8, self.destroy) end
local function go(w) local s = w:spawn(Ship) w:spawn(Missile, { target = s }) s:destroy() end --! slow-release Ship
go(game:open(Level)) game:step(330) game.world:set_time_scale(0) game:step(4000) game.world:set_time_scale(1)
