require("probe")
local physics, show, ask = love.physics, require("rough").show, require("rough").ask

--- Joins two falling bodies, lets them move for half a second, and prints the joint and the bodies.
local function try(getters, join)
  local world = physics.newWorld(0, 200)
  local function body(x, y)
    local made = physics.newBody(world, x, y, "dynamic")
    physics.newFixture(made, physics.newRectangleShape(30, 20))
    return made
  end
  local a, b, ground = body(0, 0), body(60, 10), physics.newBody(world)
  b:setAngle(0.2)
  a:setLinearVelocity(-40, -30)
  a:setAngularVelocity(1)
  local joint = join(a, b, ground)
  getters = "getType getCollideConnected getAnchors " .. getters
  ask(joint, getters)
  for _ = 1, 30 do world:update(1 / 60) end
  ask(joint, getters)
  show(joint:getBodies())
  show(joint:getReactionTorque(60), joint:getReactionForce(60))
  show(a:getTransform())
  show(b:getTransform())
  if joint.getMotorTorque then show(joint:getMotorTorque(60)) end
  if joint.getMotorForce then show(joint:getMotorForce(60)) end
  joint:destroy()
  show(joint:isDestroyed(), world:getJointCount(), #b:getJoints())
end

--- Calls setters, each given as its name and its arguments.
local function set(joint, ...)
  for _, call in ipairs({ ... }) do joint["set" .. call[1]](joint, unpack(call, 2)) end
  return joint
end

local spring, limits = "getFrequency getDampingRatio ", "areLimitsEnabled getLimits getLowerLimit getUpperLimit "
local motor = "isMotorEnabled getMotorSpeed getJointSpeed "
try(spring .. "getLength", function(a, b) return physics.newDistanceJoint(a, b, 5, 0, 60, 15) end)
try(spring .. "getLength", function(a, b)
  return set(physics.newDistanceJoint(a, b, 0, 0, 60, 10, true), { "Length", 90 }, { "Frequency", 2 }, { "DampingRatio", 0.1 })
end)
try("getMaxLength", function(a, b) return physics.newRopeJoint(a, b, 0, 5, 60, 10, 66) end)
try(spring .. "getReferenceAngle", function(a, b) return physics.newWeldJoint(a, b, 30, 0) end)
try(spring .. "getReferenceAngle", function(a, b) return set(physics.newWeldJoint(a, b, 30, 0, 32, 1, true, 0.5), { "Frequency", 3 }) end)
local revolute = limits .. motor .. "getJointAngle getReferenceAngle getMaxMotorTorque"
try(revolute, function(a, b) return physics.newRevoluteJoint(a, b, 30, 0, true) end)
try(revolute, function(a, b)
  return set(physics.newRevoluteJoint(a, b, 30, 0, 31, 0, false, 0), { "MotorEnabled", true }, { "MotorSpeed", 2 },
    { "MaxMotorTorque", 900 }, { "Limits", -0.1, 0.4 }, { "LimitsEnabled", true })
end)
local prismatic = limits .. motor .. "getJointTranslation getReferenceAngle getMaxMotorForce getAxis"
try(prismatic, function(a, b) return physics.newPrismaticJoint(a, b, 30, 0, 3, 4) end)
try(prismatic, function(a, b)
  return set(physics.newPrismaticJoint(a, b, 0, 0, 60, 10, 1, 0, true, 0.1), { "MotorEnabled", true }, { "MotorSpeed", -20 },
    { "MaxMotorForce", 50 }, { "LowerLimit", -5 }, { "UpperLimit", 100 })
end)
local wheel = motor .. "getJointTranslation getMaxMotorTorque getAxis getSpringFrequency getSpringDampingRatio"
try(wheel, function(a, b) return physics.newWheelJoint(a, b, 60, 10, 0, 1) end)
try(wheel, function(a, b)
  return set(physics.newWheelJoint(a, b, 60, 12, 60, 10, 0, -2, true), { "MotorEnabled", true }, { "MotorSpeed", 5 },
    { "MaxMotorTorque", 300 }, { "SpringFrequency", 4 }, { "SpringDampingRatio", 0.2 })
end)
try("getMaxForce getMaxTorque", function(a, b) return set(physics.newFrictionJoint(a, b, 30, 0), { "MaxForce", 20 }, { "MaxTorque", 50 }) end)
local offsets = "getLinearOffset getAngularOffset getMaxForce getMaxTorque getCorrectionFactor"
-- With two moving bodies, a motor joint turns the first differently in the two versions of Box2D.
try(offsets, function(_, b, ground) return physics.newMotorJoint(ground, b) end)
try(offsets, function(_, b, ground)
  return set(physics.newMotorJoint(ground, b, 0.5, true), { "LinearOffset", 80, -20 }, { "AngularOffset", 1 }, { "MaxForce", 400 }, { "MaxTorque", 2000 })
end)
try(spring .. "getTarget getMaxForce", function(a) return set(physics.newMouseJoint(a, 5, 5), { "Target", -80, -40 }) end)
try("getLengthA getLengthB getRatio getGroundAnchors", function(a, b) return physics.newPulleyJoint(a, b, 0, -100, 60, -100, 0, 0, 60, 10, 2) end)
try("getRatio getJoints", function(a, b, ground)
  return physics.newGearJoint(physics.newRevoluteJoint(ground, a, 0, 0), physics.newPrismaticJoint(ground, b, 60, 10, 0, 1), 2)
end)
love.event.quit()
