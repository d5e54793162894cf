-- What tells one enemy from another. `act` runs each frame in which there is a player to act against.
local Bullet = require("arena.actors.bullet")
local geometry = require("arena.geometry")
local palette = require("arena.ui.palette")

local function chase(enemy, heading, _, dt)
  enemy.angle = heading
  enemy:thrust(heading + enemy.swerve, dt)
end

local function zigzag(enemy, heading, _, dt)
  enemy.angle = heading + math.sin(enemy:age() * 5) * 0.9
  enemy:thrust(enemy.angle, dt)
end

local function snipe(enemy, heading, distance, dt)
  enemy.angle = heading
  enemy:thrust(heading + (distance > 300 and 0 or distance < 200 and math.pi or math.pi / 2), dt)
  if distance < 420 and enemy:reloaded(1.6) then
    Bullet.fire(enemy, heading, { speed = 250, radius = 5, color = enemy.color, hits = "player" })
  end
end

local function orbit(enemy)
  enemy.x, enemy.y = geometry.ahead(enemy.home, enemy:age() * 1.1, 90)
  enemy.angle = enemy:age() * 9
end

return {
  grunt = { hp = 2, radius = 14, speed = 95, points = 10, color = palette.red, act = chase },
  dart = { hp = 1, radius = 10, speed = 185, points = 15, color = palette.yellow, act = zigzag },
  gunner = { hp = 3, radius = 15, speed = 80, points = 25, color = palette.violet, act = snipe },
  brute = { hp = 10, radius = 26, speed = 55, points = 60, color = palette.orange, act = chase, brood = "dart" },
  saw = { hp = 1, radius = 26, damage = math.huge, armoured = true, color = palette.steel, patrol = orbit },
}
