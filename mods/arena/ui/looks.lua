-- Draws bodies from plain data, so that a replay looks just like the game.
local outlines = require("arena.ui.outlines")
local palette = require("arena.ui.palette")

---@class Pose
---@field look string
---@field x number
---@field y number
---@field angle number
---@field radius number
---@field color number[]
---@field age number Seconds since it was spawned.
---@field charge? number How far its one animation has come: a warp-in, a shield, a door's slide.

local use, turn = palette.use, 2 * math.pi

local function neon(pose, size)
  gfx.scale(size)
  use(pose.color, 0.08)
  gfx.circle("fill", 0, 0, 1.6)
  use(pose.color, 0.3)
  gfx.polygon("fill", outlines[pose.look])
  use(pose.color)
  gfx.set_line_width(2 / size)
  gfx.polygon("line", outlines[pose.look])
end

local function enemy(pose)
  local charge = pose.charge or 0
  if charge < 1 then
    use(pose.color, charge)
    gfx.circle("line", 0, 0, pose.radius * (4 - 3 * charge))
  end
  neon(pose, pose.radius * math.max(0.1, charge))
end

local function pickup(pose)
  use(pose.color, 0.6)
  gfx.circle("line", 0, 0, pose.radius + 3 + 2 * math.sin(pose.age * 5))
  neon(pose, pose.radius)
end

local painters = {
  grunt = enemy, dart = enemy, gunner = enemy, brute = enemy, health = pickup, spread = pickup, gem = pickup,
}

function painters.saw(pose)
  neon(pose, pose.radius)
  use(palette.red)
  gfx.circle("fill", 0, 0, 0.3)
end

function painters.pillar(pose)
  use(palette.night)
  gfx.circle("fill", 0, 0, pose.radius)
  use(pose.color)
  gfx.circle("line", 0, 0, pose.radius)
  neon(pose, pose.radius * 0.55)
end

function painters.player(pose)
  use(palette.orange, 0.9)
  gfx.polygon("fill", -7, 4, -17 - 3 * math.sin(pose.age * 40), 0, -7, -4)
  use(palette.white, math.min(0.7, pose.charge or 0))
  gfx.circle("line", 0, 0, pose.radius + 11)
  neon(pose, pose.radius)
end

function painters.bullet(pose)
  local r = pose.radius
  use(pose.color, 0.45)
  gfx.polygon("fill", r, 0, 0, r, -6 * r, 0, 0, -r)
  use(palette.white)
  gfx.circle("fill", 0, 0, r * 0.65)
end

function painters.burst(pose)
  local reach, fade = pose.radius * (1 - (1 - pose.charge) ^ 3), 1 - pose.charge
  use(pose.color, fade * fade * 0.4)
  gfx.circle("fill", 0, 0, reach * 0.6)
  use(pose.color, fade)
  for i = 1, math.min(16, pose.radius / 4) do
    local far = reach * (0.7 + i % 3 * 0.2)
    gfx.rotate(2.4) -- the golden angle: no two sparks line up
    gfx.line(far * (0.6 + 0.4 * pose.charge), 0, far, 0)
  end
end

function painters.portal(pose)
  local open = pose.charge == 1
  use(pose.color, open and 0.25 + 0.08 * math.sin(pose.age * 6) or 0.07)
  gfx.circle("fill", 0, 0, pose.radius)
  use(pose.color, open and 1 or 0.5)
  gfx.printf(open and "PORTAL" or "CHARGING", -60, pose.radius + 8, 120, "center")
  gfx.set_line_width(3)
  gfx.arc("line", "open", 0, 0, pose.radius, -turn / 4, turn * (pose.charge - 0.25))
  gfx.set_line_width(2)
  for ring = 1, 3 do
    local start = pose.age * (open and 7 or 1.5) / ring + ring * 2
    gfx.arc("line", "open", 0, 0, pose.radius * ring / 4, start, start + turn * 0.6)
  end
end

function painters.door(pose)
  local r, leaf = pose.radius, 6 + (pose.radius - 6) * (1 - pose.charge)
  use(palette.floor)
  gfx.rectangle("fill", -r, -7, 2 * r, 14)
  use(pose.color)
  gfx.rectangle("fill", -r, -5, leaf - 1, 10, 2)
  gfx.rectangle("fill", r - leaf + 1, -5, leaf - 1, 10, 2)
  use(pose.color, 0.7 * (1 - pose.charge))
  gfx.printf("VAULT", -r, 12, 2 * r, "center")
end

local looks = {}

---@param pose Pose
function looks.draw(pose)
  gfx.push()
  gfx.translate(pose.x, pose.y)
  gfx.rotate(pose.angle)
  gfx.set_line_width(2)
  painters[pose.look](pose)
  gfx.pop()
end

return looks
