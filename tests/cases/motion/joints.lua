-- Each type of joint holds as it should, and none keeps a dead actor.
local RigidBody, Joint = require("sandbox.rigid_body"), require("sandbox.joint")
local function round(n) return math.floor(n + 0.5) end
local world = game:open(Level)
local function jointed(x, fields)
  local actor = world:spawn(Actor, { x = x })
  actor:add_component(RigidBody, { w = 20, h = 4, drag = 3, mask = 0 })
  return actor:add_component(Joint, fields)
end
local function where(joint) print(round(joint.owner.x), round(joint.owner.y)) end

local hinge = jointed(0, { anchor_x = -10, upper = math.pi / 6 })
local motor = jointed(0, { motor_speed = 1 })
local weld = jointed(40, { type = "weld", other = motor.owner })
local rod = jointed(50, { type = "rod", length = 80 })
local slider = jointed(0, { type = "slider", axis_x = 1, axis_y = 1, upper = 10 * math.sqrt(2) })
local wheel = jointed(0, { type = "wheel", spring = 1, damping = 1 })
local weak = jointed(0, { type = "rope", other_y = -10, break_force = 900 })
weak.owner:on("joint_broke", function() print("broke") end)
game:step(2) --> broke
weak.owner:destroy()
weak = nil

game:step(358)
print(math.abs(hinge.owner.angle - math.pi / 6) < 0.04, round(hinge.owner.y)) --> true	5
where(rod) --> 0	80
where(slider) --> 10	10
print(round(wheel.owner.x), math.abs(wheel.owner.y - 980 / (2 * math.pi) ^ 2) < 2) --> 0	true
print(round(motor.owner.angle), round(math.sqrt(weld.owner.x ^ 2 + weld.owner.y ^ 2))) --> 6	40

motor.owner:destroy()
motor = nil
game:step(60)
print(weld.other, weld:is_attached(), weld.owner.y > 100) --> nil	false	true
weld.other = rod.owner
game:step()
print(weld:is_attached()) --> true
