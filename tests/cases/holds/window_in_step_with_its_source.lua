-- An entry leaves in the very frame in which another comes, but would leave without it.
local Rat, Den = Actor:extend("Rat"), Level:extend("Den")
function Den:begin_play()
  self.recent = {}
  self:every(1, function()
    local rat = self:spawn(Rat)
    table.insert(self.recent, { rat = rat, frame = game.frame }) --! slow-release Rat
    rat:destroy()
  end)
end
function Den:tick()
  if self.recent[1] and game.frame - self.recent[1].frame >= 480 then table.remove(self.recent, 1) end
end
game:open(Den) game:step(900)
