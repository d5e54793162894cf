-- What the autopilot can be after. Each goal returns the heading to fly in, or nil to stay.
local Pickup = require("arena.actors.pickup")
local geometry = require("arena.geometry")
local layout = require("arena.layout")

---@type table<string, fun(player: Player, enemies: Enemy[]): number?>
local goals = {}

local function is_saw(enemy)
  return enemy.kind == "saw"
end

local function in_hall(point)
  return point.y > layout.hall.y + 20
end

-- Heads for a place, by way of the door if need be, and clear of the saws.
local function towards(player, place, enemies)
  local saw, distance = geometry.nearest(player, enemies, is_saw)
  if saw and distance < 110 then return geometry.heading(saw, player) + 0.6 end
  local in_corridor = not in_hall(player) and player.y > layout.vault.y + layout.vault.h - 20
  if in_corridor or in_hall(player) ~= in_hall(place) then
    local lined_up = math.abs(player.x - layout.door.x) < 25
    local onward = in_hall(place) and 60 or -60
    place = { x = layout.door.x, y = layout.door.y + (lined_up and onward or -onward) }
  end
  return geometry.distance(player, place) > 8 and geometry.heading(player, place) or nil
end

-- Backs away from what is close, collects what has dropped, and otherwise circles the middle.
function goals.fight(player, enemies)
  local threat, distance = geometry.nearest(player, enemies)
  if threat and distance < 100 and in_hall(player) then return geometry.heading(threat, player) + 0.8 end
  local x, y = geometry.ahead({ x = 0, y = 0 }, game.time * 0.7 + 1.8, 130)
  local pickup = geometry.nearest(player, player.world:actors(Pickup), in_hall)
  return towards(player, pickup or { x = x, y = y }, enemies)
end

-- Flies into a saw, to show what a death looks like.
function goals.saw(player, enemies)
  local saw = geometry.nearest(player, enemies, is_saw)
  if not saw or not in_hall(player) then return goals.fight(player, enemies) end
  return geometry.heading(player, saw)
end

function goals.portal(player, enemies)
  local portal = player.world:find("portal")
  if not portal then return goals.fight(player, enemies) end
  return towards(player, portal, enemies)
end

function goals.vault(player, enemies)
  local loot = geometry.nearest(player, player.world:actors(Pickup), function(pickup) return not in_hall(pickup) end)
  return towards(player, loot or { x = layout.door.x, y = layout.vault.y + 90 }, enemies)
end

return goals
