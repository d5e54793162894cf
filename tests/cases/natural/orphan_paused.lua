-- A bar ends itself once it sees that its orc has gone, but the world is paused.
local Bar, Orc = Actor:extend("Bar"), Actor:extend("Orc")
function Bar:tick() if not self.orc:get() then self:destroy() end end
function Orc:begin_play() self.bar = self.world:spawn(Bar, { orc = ref.weak(self) }) end
function Orc:die() self.bar:destroy(); self:destroy() end
local world = game:open(Level)
world:spawn(Orc):die()
world:spawn(Orc):destroy()
world:set_time_scale(0)
game:step(600)
