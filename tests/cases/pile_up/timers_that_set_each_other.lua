-- Each timer is short, but every call starts another chain of them.
local Guard = Actor:extend("Guard")
function Guard:walk()
  self:after(1, self.rest) --! pile-up timer
end
function Guard:rest()
  self:after(0.1, self.walk)
end
function Guard:begin_play() self:every(2, self.walk) end
game:open(Level):spawn(Guard)
game:step(1200)
