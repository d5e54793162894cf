-- Plays the game on a tour of all that it has to show. It looks at the world afresh each frame, and holds no actor.
local Enemy = require("arena.actors.enemy")
local goals = require("arena.control.goals")
local geometry = require("arena.geometry")

-- A leg ends with its event, or when its time is up, so a goal that cannot be reached is given up.
local tour = {
  { goal = "fight", seconds = 0.7 },
  { goal = "saw", seconds = 10, ends_on = "player_died" },
  { goal = "portal", seconds = 15, ends_on = "travel" },
  { goal = "fight", seconds = 10 },
  { goal = "vault", seconds = 6 },
  { goal = "fight", seconds = 12 },
  { goal = "portal", seconds = 15, ends_on = "travel" },
  { goal = "fight", seconds = 15 },
}

---@class Autopilot: Subsystem
local Autopilot = Subsystem:extend("Autopilot", { leg = 1, leg_began = 0, range = 380 })

function Autopilot:begin_play()
  self:listen(game, "player_died", function() self:notice("player_died") end)
  self:listen(game, "world_end", function(_, _, reason) self:notice(reason) end)
end

function Autopilot:notice(event)
  if tour[self.leg].ends_on == event then self:next_leg() end
end

function Autopilot:next_leg()
  self.leg, self.leg_began = self.leg % #tour + 1, game.time
end

local function can_be_killed(enemy)
  return not enemy.armoured
end

---@param player Player
function Autopilot:control(player)
  if game.time - self.leg_began >= tour[self.leg].seconds then self:next_leg() end
  local enemies = player.world:actors(Enemy)
  local target, distance = geometry.nearest(player, enemies, can_be_killed)
  local heading = goals[tour[self.leg].goal](player, enemies)
  local aim = target and geometry.heading(player, target) or heading or player.angle
  player:steer(heading, aim, distance < self.range)
end

return Autopilot
