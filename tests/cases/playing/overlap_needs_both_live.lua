-- A bullet that dies of its first hit has no second, and contacts hold nobody.
local world = game:open(Level:extend("Field"))
local function body(name)
  local actor = world:spawn(Actor, { name = name })
  actor:add_component(Collider, { radius = 5, layer = name, mask = name == "bullet" and "enemy" or 0 })
  return actor
end
do
  local bullet = body("bullet")
  bullet:on("overlap", function(other)
    other:destroy()
    bullet:destroy()
    print("hit")
  end)
  for _ = 1, 2 do
    body("enemy"):on("overlap", function() print("too late") end)
  end
end
game:step()
--> hit
gc.collect()
print(gc.count(Actor), gc.count(Collider))
--> 1	1
