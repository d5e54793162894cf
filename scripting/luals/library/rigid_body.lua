---@meta sandbox.rigid_body

---Moves and turns its actor as a body that collides with other bodies, solids and tiles.
---It fires "bump" on the actor.
---@class RigidBody: Component
---@field type "dynamic"|"kinematic"|"static" Whether forces move it, only the script does, or it stays put.
---@field radius? number A circle's radius. With no size it takes that of the actor's collider, shape or sprite.
---@field w? number A rectangle's width.
---@field h? number A rectangle's height.
---@field points? number[] `{ x1, y1, x2, y2, ... }`: 3 to 8 corners of a convex polygon, from the actor.
---@field vx number Its speed to the right, in units a second.
---@field vy number Its speed downwards.
---@field spin number How fast it turns clockwise, in radians a second.
---@field mass number Above 0. Only the ratios of masses and forces matter.
---@field friction number 0 is ice, and 1 is rubber.
---@field bounce number The share of its speed that it keeps when it hits something, from 0 to 1.
---@field gravity number What each second adds to vy.
---@field drag number Slows it, as a mover's drag does.
---@field spin_drag number Slows its spin in the same way.
---@field fixed_rotation boolean Whether it never turns.
---@field bullet boolean Whether it is kept from passing through other dynamic bodies, however fast it is.
---@field layer sandbox.Layers What it is.
---@field mask? sandbox.Layers What it collides with; by default all. Two collide if each has the other in its mask.
local RigidBody = {}

---Changes its velocity at once, by the impulse divided by its mass.
---@param x number The impulse to the right.
---@param y number The impulse downwards.
---@param at_x? number The x of the place in the world where it acts; by default the body's centre.
---@param at_y? number The y of that place.
function RigidBody:apply_impulse(x, y, at_x, at_y) end

---Pushes it during this frame. A force equal to its mass adds one unit a second to its speed each second.
---@param x number The force to the right.
---@param y number The force downwards.
---@param at_x? number The x of the place in the world where it acts; by default the body's centre.
---@param at_y? number The y of that place.
function RigidBody:apply_force(x, y, at_x, at_y) end

---Turns it clockwise during this frame.
---@param torque number A force times its distance from the centre.
function RigidBody:apply_torque(torque) end

---The actors whose bodies, solids or tiles it touches, in spawn order.
---@generic T: Actor
---@param class T Only those of this class.
---@return T[]
---@overload fun(self: RigidBody): Actor[]
function RigidBody:touching(class) end

return RigidBody
