---@meta sandbox.solid

---An upright box that stops characters, rigid bodies and rays. When its actor moves, it carries what stands
---on it and pushes what is in its way.
---@class Solid: Component
---@field w? number The box's width. With no size it takes that of the actor's collider, shape or sprite.
---@field h? number The box's height.
---@field radius? number Half the side of a square box.
---@field offset_x number Moves the box to the right of the actor.
---@field offset_y number Moves the box below the actor.
---@field one_way boolean Whether it stops only what comes down onto its top.
---@field layer sandbox.Layers What it is, for the masks of characters, bodies and rays.
local Solid = {}

return Solid
