-- Each timer is short, but every call starts another chain of them.
local Bomb = Actor:extend("Bomb")
function Bomb:blink()
  self:after(0.5, self.blink) --! pile-up timer
end
function Bomb:begin_play() self:every(3, self.blink) end
game:open(Level):spawn(Bomb)
game:step(600)
