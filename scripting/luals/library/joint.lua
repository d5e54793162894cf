---@meta sandbox.joint

---Ties its actor's rigid body to that of another actor, or to the world. It fires "joint_broke" on the actor.
---@class Joint: Component
---@field type "hinge"|"weld"|"rod"|"rope"|"slider"|"wheel" How it lets the bodies move.
---@field other? Actor The other body's actor; by default the world. It is a property, so it keeps no dead actor.
---@field anchor_x number How far to the right of its own actor it holds. This turns with the actor.
---@field anchor_y number How far below its own actor it holds.
---@field other_x number The x of a rod's or rope's far end: from the other actor, or else in the world.
---@field other_y number The y of that end.
---@field length? number A rod's or rope's length; by default the distance when it takes hold.
---@field axis_x number With axis_y, the direction in which a slider or a wheel's spring moves.
---@field axis_y number With both 0, a slider moves sideways and a wheel up and down.
---@field spring number How many times a second a rod, a weld or a wheel swings; 0 is stiff.
---@field damping number How soon that dies down, from 0 to 1.
---@field lower? number The least angle of a hinge, or the least distance of a slider.
---@field upper? number The most.
---@field motor_speed? number The speed at which a hinge, a wheel or a slider is driven. With nil it is free.
---@field motor_force? number The most torque or force that the motor has; by default no limit.
---@field break_force? number The force above which it breaks.
---@field collide boolean Whether the two bodies still collide with each other.
local Joint = {}

---Whether it holds: from the first frame in which both have a body, until it breaks or the other dies.
---@return boolean
function Joint:is_attached() end

return Joint
