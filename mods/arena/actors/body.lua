-- The base of everything that is seen in the arena.
local geometry = require("arena.geometry")
local layout = require("arena.layout")
local looks = require("arena.ui.looks")
local palette = require("arena.ui.palette")

---@class Body: Actor
---@field look string The function in ui/looks.lua that draws it.
---@field radius number
---@field color number[]
---@field speed number
---@field mover Mover Added by the subclasses that move.
local Body = Actor:extend("Body", {
  x = 0, y = 0, angle = 0, radius = 12, speed = 0, color = palette.white, flash_until = 0,
})

-- The engine clears a property when its target dies.
Body:property("known_player")

function Body:init()
  self.born = game.time
end

---@return number seconds
function Body:age()
  return game.time - self.born
end

---@return Player? player Nothing between a death and the respawn.
function Body:player()
  if not is_valid(self.known_player) then self.known_player = self.world:find("player") end
  return self.known_player --[[@as Player?]]
end

---Accelerates against the mover's drag, towards the body's top speed.
---@param heading number
---@param dt number
function Body:thrust(heading, dt)
  self:shove(heading, self.speed * self.mover.drag * dt)
end

---@param heading number
---@param speed number
function Body:shove(heading, speed)
  local mover = self.mover
  mover.vx, mover.vy = mover.vx + math.cos(heading) * speed, mover.vy + math.sin(heading) * speed
end

---Reports whether the weapon is ready, and if so starts to reload it.
---@param seconds number
---@return boolean
function Body:reloaded(seconds)
  if game.time < (self.reloaded_at or 0) then return false end
  self.reloaded_at = game.time + seconds
  return true
end

---Keeps the body in the hall, or in the `areas` of a level that is streamed in.
---@return boolean moved
function Body:confine()
  local x, y = geometry.fit(self, self.radius, layout.hall)
  if x == self.x and y == self.y then return false end
  local places = { { x = x, y = y } }
  for _, level in ipairs(self.world:levels()) do
    for _, area in ipairs(level.areas or {}) do
      x, y = geometry.fit(self, self.radius, area)
      places[#places + 1] = { x = x, y = y }
    end
  end
  local place, distance = geometry.nearest(self, places)
  if place then self.x, self.y = place.x, place.y end
  return distance > 0
end

---How the body looks now. It is plain data, so it is safe to keep after the body has gone.
---@return Pose
function Body:pose()
  return {
    look = self.look, x = self.x, y = self.y, angle = self.angle, radius = self.radius, age = self:age(),
    color = game.time < self.flash_until and palette.white or self.color, charge = self.charge,
  }
end

function Body:draw()
  looks.draw(self:pose())
end

return Body
