-- Huge, tiny, far and undefined colliders neither slow the grid nor upset the others.
local world = game:open(Level:extend("Field"))
local function body(name, x, fields)
  local actor = world:spawn(Actor, { name = name, x = x })
  actor:add_component(Collider, fields)
  return actor
end
local all = body("all", 0, { radius = math.huge })
body("tiny", 3, { radius = 1e-300 })
body("point", 4, {})
body("far", 1e30, { w = 1, h = 1 })
body("nowhere", 0 / 0, { radius = 1 })
body("infinite", math.huge, { radius = 1 })
body("undefined", 0, { radius = 0 / 0 })
all:on("overlap", function(other) print(other.name) end)
game:step()
--> tiny
--> point
--> far
