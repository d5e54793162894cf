local Part, Robot = Component:extend("Part"), Actor:extend("Robot")
function Part:begin_play() print("begin", self.name) end
function Part:end_play(reason) print("end", self.name, reason) end
function Robot:init()
  self:add_component(Part, { name = "early" })
  print("init")
end
function Robot:begin_play() print("begin robot") end

local robot = game:open(Level:extend("Lab")):spawn(Robot)
--> init
--> begin	early
--> begin robot
local late = robot:add_component(Part, { name = "late" })
--> begin	late
assert(late.owner == robot and late.outer == robot and late.world == game.world)
robot:component(Part):destroy()
--> end	early	destroyed
assert(robot:component(Component) == late and #robot:components() == 1)
robot:on("destroyed", function() robot:add_component(Part, { name = "last" }) end)
robot:destroy()
--> end	late	destroyed
--> begin	last
--> end	last	destroyed
assert(not is_valid(late))
