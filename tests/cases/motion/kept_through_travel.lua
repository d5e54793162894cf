-- A kept actor takes these components along, and leaves the old world behind.
local Solid, Character = require("sandbox.solid"), require("sandbox.character")
local RigidBody, Joint = require("sandbox.rigid_body"), require("sandbox.joint")
local Room = Level:extend("Room")
function Room:begin_play() self:spawn(Actor, { y = self.depth }):add_component(Solid, { w = 500, h = 10 }) end

local hero, car, wheel, camera, dust
do
  local world = game:open(Room, { fields = { depth = 20 } })
  hero, car, wheel = world:spawn(Actor), world:spawn(Actor, { x = 50 }), world:spawn(Actor, { x = 70 })
  hero:add_component(Character, { radius = 5 })
  camera = hero:add_component(require("sandbox.follow_camera"), { target = world:spawn(Actor, { x = 0, y = 0 }) })
  dust = hero:add_component(require("sandbox.particles"), { rate = 30 })
  car:add_component(RigidBody, { radius = 5 })
  wheel:add_component(RigidBody, { radius = 5 })
  wheel:add_component(Joint, { type = "weld", other = car })
end
game:step(30)
game:open(Room, { fields = { depth = 50 }, keep = { hero, car, wheel } })
print(dust:count(), gc.count(World)) --> 0	1
game:step(60)
print(hero.y, math.floor(car.y + 0.5), wheel:component(Joint):is_attached(), camera.target) --> 40	40	true	nil
