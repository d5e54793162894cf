-- A subsystem of the game outlasts travel, so it can remember the best round.
---@class Score: Subsystem
local Score = Subsystem:extend("Score", { points = 0, best = 0 })

function Score:begin_play()
  self:listen(game, "scored", self.add)
  self:listen(game, "world_begin", self.start_round)
end

---@param points integer
function Score:add(points)
  self.points = self.points + points
  self.best = math.max(self.best, self.points)
end

function Score:start_round()
  self.points = 0
end

return Score
