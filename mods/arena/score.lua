---The points of one life. The player owns it, as its outer.
---@class Score: Object
---@field points integer
---@field kills integer
local Score = Object:extend("Score", { points = 0, kills = 0 })

---@param points integer
---@param kills? integer
function Score:add(points, kills)
  self.points, self.kills = self.points + points, self.kills + (kills or 0)
  self:emit("changed", self.points, self.kills)
end

return Score
