-- A small LÖVE game with one leak. Dodge the meteors with Left and Right; Return starts a round.
local events = require("events")

local round

local function new_round()
  local self = { x = 400, meteors = {}, score = 0 }
  events.on("dodged", function() self.score = self.score + 1 end)
  return self
end

function love.keypressed(key)
  if key == "return" and not round then round = new_round() end
end

function love.update(dt)
  if not round then return end
  if love.keyboard.isDown("left") then round.x = math.max(round.x - 300 * dt, 0) end
  if love.keyboard.isDown("right") then round.x = math.min(round.x + 300 * dt, 800) end
  if love.math.random() < 12 * dt then table.insert(round.meteors, { x = love.math.random(800), y = -20 }) end
  for i = #round.meteors, 1, -1 do
    local meteor = round.meteors[i]
    meteor.y = meteor.y + 400 * dt
    if math.abs(meteor.x - round.x) < 30 and math.abs(meteor.y - 560) < 30 then
      round = nil
      return
    elseif meteor.y > 620 then
      table.remove(round.meteors, i)
      events.emit("dodged")
    end
  end
end

function love.draw()
  if not round then return love.graphics.printf("Press Return", 0, 280, 800, "center") end
  love.graphics.print("Dodged: " .. round.score, 10, 10)
  love.graphics.polygon("fill", round.x, 545, round.x - 15, 575, round.x + 15, 575)
  for _, meteor in ipairs(round.meteors) do love.graphics.circle("line", meteor.x, meteor.y, 18) end
end
