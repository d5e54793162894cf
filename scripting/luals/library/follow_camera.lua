---@meta sandbox.follow_camera

---A camera that glides after an actor, stays within bounds, and shakes.
---@class FollowCamera: Camera
---@field target? Actor What it follows; by default its own actor. It is a property, so it keeps no dead actor.
---@field smoothing number The seconds in which it covers about two thirds of the way. With 0 it keeps up.
---@field dead_zone_w number The width of the area in the middle of the view in which the target moves unfollowed.
---@field dead_zone_h number The height of that area.
---@field offset_x number How far to the right of the target it looks.
---@field offset_y number How far below the target it looks.
---@field bounds? number[] `{ x, y, w, h }`: the part of the world that the view stays in.
---@field whole_pixels boolean Whether the view is rounded to whole units of the window.
local FollowCamera = {}

---Shakes the view. A weaker shake does not cut a stronger one short.
---@param strength number The farthest that the view moves, in the world's units.
---@param seconds? number The time in which the shake fades; 0.3 by default.
function FollowCamera:shake(strength, seconds) end

---Jumps to the target at once, as after a respawn.
function FollowCamera:snap() end

return FollowCamera
