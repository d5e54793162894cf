---@meta sandbox.solid

---An upright box that stops characters, rigid bodies and rays. When its actor moves, it carries what stands on it and
---pushes what is in its way. An actor may have several. With a `Character` or a `RigidBody` too, it is a crate that
---falls and can be stood on.
---@class Solid: Component
---@field w? number The box's width. With no size it takes that of the actor's collider, shape or sprite.
---@field h? number The box's height.
---@field radius? number Half the side of a square box.
---@field offset_x number From the actor to the middle of the box. Default: 0.
---@field offset_y number From the actor to the middle of the box. Default: 0.
---@field slope "none"|"up"|"down" Cuts the box along a diagonal, which goes up or down from left to right. Default: `"none"`.
---@field one_way boolean Whether it stops only what comes down onto its top. Default: `false`.
---@field layer sandbox.Layers What it is, for the masks of characters, bodies and rays. Default: 1.
local Solid = {}

return Solid
