---@meta sandbox.follow_camera

---A camera that glides after an actor, stays within bounds, and shakes. It starts on its target, and moves after
---everything else in the world has.
---@class FollowCamera: Camera
---@field target? Actor What it follows; by default its own actor. It is a property, so it keeps no dead actor. When that dies the view stays where it is.
---@field smoothing number The seconds in which it covers about two thirds of the way. With 0 it keeps up. Default: 0.1.
---@field dead_zone_w number The size of an area in the middle of the view in which the target can move without being followed. Default: 0.
---@field dead_zone_h number The size of an area in the middle of the view in which the target can move without being followed. Default: 0.
---@field offset_x number From the target to where it looks. Use it to look ahead. Default: 0.
---@field offset_y number From the target to where it looks. Use it to look ahead. Default: 0.
---@field bounds? number[] `{ x, y, w, h }`: the part of the world that the view stays in. If that is smaller than the view, it is centred.
---@field whole_pixels boolean Whether the view is rounded to whole units of the window, which keeps pixel art still. Default: `false`.
local FollowCamera = {}

---Shakes the view. A weaker shake does not cut a stronger one short.
---@param strength number The farthest that the view moves, in the world's units.
---@param seconds? number The time in which the shake fades; 0.3 by default.
function FollowCamera:shake(strength, seconds) end

---Jumps to the target at once, as after a respawn.
function FollowCamera:snap() end

return FollowCamera
