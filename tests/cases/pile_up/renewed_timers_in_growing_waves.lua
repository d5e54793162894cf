-- The timers go with their owners, of which there are ever more at a time.
local Mob, Keep = Actor:extend("Mob"), Level:extend("Keep")
function Mob:shoot() self:after(0.7, self.shoot) end
function Mob:begin_play() self:shoot() self:after(8, self.destroy) end
function Keep:begin_play()
  self:every(1, function() for _ = 1, 1 + game.time / 20 do self:spawn(Mob) end end)
end
game:open(Keep)
game:step(600)
