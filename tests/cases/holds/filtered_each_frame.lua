local Rat, Den = Actor:extend("Rat"), Level:extend("Den")
function Den:begin_play()
  self.recent = {}
  self:every(1, function()
    local rat = self:spawn(Rat)
    self.recent[#self.recent + 1] = { rat = rat, time = game.time } --! slow-release Rat
    rat:destroy()
  end)
end
function Den:tick()
  local kept = {}
  for _, entry in ipairs(self.recent) do
    if game.time - entry.time < 7.5 then kept[#kept + 1] = entry end
  end
  self.recent = kept
end
game:open(Den) game:step(900)
