local Rat, Den = Actor:extend("Rat"), Level:extend("Den")
local damage = {}
function Den:begin_play()
  self:every(0.5, function()
    local rat = self:spawn(Rat)
    rat:every(0.2, function() damage[rat.name] = (damage[rat.name] or 0) + 1 end) --! pile-up value
    rat:after(1, rat.destroy)
  end)
end
game:open(Den) game:step(600)
