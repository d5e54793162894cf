-- A wanderer takes far longer than ten minutes to see the whole grid.
local Scout = Actor:extend("Scout", { cx = 32, cy = 32 })
function Scout:begin_play()
  self.seen = {}
  self:every(0.25, function()
    self.cx = math.max(1, math.min(64, self.cx + math.random(-1, 1)))
    self.cy = math.max(1, math.min(64, self.cy + math.random(-1, 1)))
    self.seen[self.cy * 64 + self.cx] = true
  end)
end
game:open(Level):spawn(Scout)
game:step(600)
