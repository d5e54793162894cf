-- Each timer sets the next, but only twenty times.
local Hud = Actor:extend("Hud")
function Hud:count(n) if n > 0 then self:after(1, function() self:count(n - 1) end) end end
function Hud:begin_play() self:every(0.5, function() self:count(20) end) end
game:open(Level):spawn(Hud)
game:step(600)
