-- Two colliders meet if either's mask has the other's layer, or if neither has a mask.
local world = game:open(Level:extend("Field"))
local function meets(first, second, change)
  local a, b, met = world:spawn(Actor), world:spawn(Actor), false
  first.radius, second.radius = 1, 1
  a:add_component(Collider, first)
  b:add_component(Collider, second)
  a:on("overlap", function() met = true end)
  if change then change() end
  game:step()
  a:destroy()
  b:destroy()
  return met
end
assert(meets({}, {}))
assert(meets({ layer = 2 }, { layer = "wall" }))
assert(meets({ mask = 1 }, {}))
assert(meets({ mask = 6 }, { layer = 4, mask = 0 }))
assert(meets({ layer = 4, mask = 0 }, { mask = 6 }))
assert(meets({ mask = { "wall", "enemy" } }, { layer = { "enemy", 8 } }))
assert(meets({ mask = -1 }, { layer = "wall" }))
assert(not meets({ mask = 0 }, {}))
assert(not meets({ mask = {} }, {}))
assert(not meets({ layer = 1, mask = 2 }, { layer = 1, mask = 2 }))
assert(not meets({ mask = "enemy" }, { layer = "wall" }))
local mask = {}
assert(meets({ mask = mask }, { layer = "wall" }, function() mask[1] = "wall" end))
assert(meets({ mask = { wall = true } }, { layer = "wall" }))
assert(not meets({ mask = { wall = false, enemy = true } }, { layer = "wall" }))
assert(not pcall(meets, { mask = { wall = 1 } }, {}))
assert(not pcall(meets, { layer = 1.5 }, {}))
