local Part = Component:extend("Part", { power = 2 })
local robot = game:open(Level:extend("Lab")):spawn(Actor)
robot:add_component(Part)

robot:destroy()
assert(robot:component(Part).power == 2 and #robot:components() == 0)
gc.collect()
assert(gc.count(Part) == 0 and robot:component(Part) == nil, "a dead actor does not hold its components")
