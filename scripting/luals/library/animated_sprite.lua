---@meta sandbox.animated_sprite

---The frames that an animation shows in turn, such as `{ 2, 3, 4, fps = 12 }`.
---@class sandbox.Animation
---@field [integer] integer A frame's number.
---@field fps? number Frames a second; 10 by default.
---@field loop? boolean With `false` it stays on its last frame and fires "animation_finished" on the actor.

---A sprite that shows one frame of a sheet, and plays animations.
---@class AnimatedSprite: Sprite
---@field frame_w? number A frame's width in pixels; by default the whole image's.
---@field frame_h? number A frame's height in pixels; by default the whole image's.
---@field margin number The pixels around all the frames.
---@field spacing number The pixels between two frames.
---@field frame integer The frame that is shown. They count from 1, row by row.
---@field animations? table<string, sandbox.Animation|integer> Its animations, by name.
---@field animation? string The one that plays. Setting it to the same name again changes nothing.
---@field speed number Multiplies the animation's fps; 0 pauses it.
---@field offset_x number Moves the frame to the right of the actor, before it is flipped, scaled and turned.
---@field offset_y number Moves the frame down in the same way.
local AnimatedSprite = {}

---Plays an animation from its start, even if it is playing already.
---@param name? string One of its animations; by default the current one.
function AnimatedSprite:play(name) end

---Whether it has an animation that has not finished.
---@return boolean
function AnimatedSprite:is_playing() end

return AnimatedSprite
