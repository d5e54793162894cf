---@meta sandbox.joint

---Ties its actor's rigid body to that of another actor, or to the world. It takes hold in the first frame in which both
---have a body, where they are then. It lets go when either dies, and keeps neither alive.
---@class Joint: Component
---@field type "hinge"|"weld"|"rod"|"rope"|"slider"|"wheel" A "hinge", the default, turns about the anchor. A "weld" moves as one. A "rod" keeps its length, and a "rope" stays within it. A "slider" moves along an axis without turning. A "wheel" turns, on a spring along an axis: add it to the wheel, with the car as `other`.
---@field other? Actor The other body's actor; by default the world. It is a property, so it keeps no dead actor.
---@field anchor_x number Where it holds, measured from its own actor and turned with it. Default: 0.
---@field anchor_y number Where it holds, measured from its own actor and turned with it. Default: 0.
---@field other_x number The far end of a rod or rope: measured from `other`, or else a place in the world. Default: 0.
---@field other_y number The far end of a rod or rope: measured from `other`, or else a place in the world. Default: 0.
---@field length? number A rod's or rope's length; by default the distance when it takes hold.
---@field axis_x number The direction in which a slider or a wheel's spring moves. With both 0, the default, a slider moves sideways and a wheel up and down.
---@field axis_y number The direction in which a slider or a wheel's spring moves. With both 0, the default, a slider moves sideways and a wheel up and down.
---@field spring number How many times a second a rod, a weld or a wheel swings. Default: 0, which is stiff.
---@field damping number How soon that dies down, from 0 to 1. Default: 0.5.
---@field lower? number Limits on a hinge's angle or a slider's distance, counted from where it took hold.
---@field upper? number Limits on a hinge's angle or a slider's distance, counted from where it took hold.
---@field motor_speed? number The speed at which a hinge, a wheel or a slider is driven. With nil it is free.
---@field motor_force? number The most torque or force that the motor has; by default no limit.
---@field break_force? number Above this force it lets go, and fires "joint_broke" on its actor. A hanging body pulls with its mass times its gravity.
---@field collide boolean Whether the two bodies still collide with each other. Default: `false`.
local Joint = {}

---Whether it holds. One that has let go stays a live component, and takes hold again when it is given an `other`.
---@return boolean
function Joint:is_attached() end

return Joint
