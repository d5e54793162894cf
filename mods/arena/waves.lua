-- Sends a wave when the last is beaten or has had its time. A world subsystem, so it ends with its world.
local Enemy = require("arena.actors.enemy")
local geometry = require("arena.geometry")
local layout = require("arena.layout")

---@class Waves: Subsystem
local Waves = Subsystem:extend("Waves", { max_enemies = 24, wave_seconds = 14, safe_distance = 260 })

-- Each wave draws from one more of these.
local roster = { "grunt", "dart", "grunt", "gunner", "brute", "dart", "gunner" }

---@param match Match
function Waves:start(match)
  self:start_task(function()
    while true do
      wait(0.1)
      self:send(match.wave + 1)
      local deadline = game.time + self.wave_seconds
      repeat wait(0.5) until self:remaining() == 0 or game.time >= deadline
      wait(1)
    end
  end)
end

---@return integer count The enemies that can be killed.
function Waves:remaining()
  local count = 0
  for _, enemy in ipairs(self.world:actors(Enemy)) do
    if not enemy.armoured then count = count + 1 end
  end
  return count
end

---@param number integer
function Waves:send(number)
  game:emit("wave_started", number)
  for _ = 1, math.min(4 + 2 * number, self.max_enemies - self:remaining()) do
    local x, y = self:spawn_point()
    self.world:spawn(Enemy, { kind = roster[math.random(math.min(number + 1, #roster))], x = x, y = y })
  end
end

---@return number x, number y A place in the hall, away from the player.
function Waves:spawn_point()
  local avoid = self.world:find("player") or layout.start
  local point
  repeat
    point = { x = (math.random() - 0.5) * (layout.hall.w - 80), y = (math.random() - 0.5) * (layout.hall.h - 80) }
  until geometry.distance(point, avoid) >= self.safe_distance
  return point.x, point.y
end

return Waves
