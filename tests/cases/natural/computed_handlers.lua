-- The source never spells out these names, but puts them together.
local Door = Actor:extend("Door")
function Door:on_destroyed() end
function Door:on_tick() end
function Door:handle(event) return self["on_" .. event](self) end
function Door:tick() if input.pressed("x") then self:handle("tick"); self:handle("destroyed") end end
game:open(Level):spawn(Door)
game:step(10)
