---@meta sandbox.animated_sprite
-- ```lua
-- local sparks = game:open(Level):spawn(Actor):add_component(require("sandbox.particles"), { lifetime = 0.5 })
-- sparks:burst(30)
-- print(sparks:count()) --> 30
-- ```
--
-- These components keep their world's time, and give the same results on every run, with a window or without. A list
-- that you give one of their fields is copied, so assign it again after changing it.

---The frames that an animation shows in turn, such as `{ 2, 3, 4, fps = 12 }`.
---@class sandbox.Animation
---@field [integer] integer A frame's number.
---@field fps? number Frames a second; 10 by default.
---@field loop? boolean With `false` it stays on its last frame and fires "animation_finished" on the actor.

---A sprite that shows one frame of a sheet, and plays animations.
---@class AnimatedSprite: Sprite
---@field frame_w? number A frame's width in pixels; by default the whole image's.
---@field frame_h? number A frame's height in pixels; by default the whole image's.
---@field margin number The pixels around all the frames. Default: 0.
---@field spacing number The pixels between two frames. Default: 0.
---@field frame integer The frame that is shown. They count from 1, row by row. With one that the image lacks, nothing is drawn. Default: 1.
---@field animations? table<string, sandbox.Animation|integer> Its animations, by name.
---@field animation? string The one that plays. The same name again changes nothing, so you can choose it in each tick. `nil` stays on the current frame.
---@field speed number Multiplies the animation's fps; 0 pauses it. Default: 1.
---@field offset_x number From the actor to the middle of the frame. It is flipped, scaled and turned with the frame. Default: 0.
---@field offset_y number From the actor to the middle of the frame. It is flipped, scaled and turned with the frame. Default: 0.
local AnimatedSprite = {}

---Plays an animation from its start, even if it is playing already.
---@param name? string One of its animations; by default the current one.
function AnimatedSprite:play(name) end

---Whether it has an animation that has not finished.
---@return boolean
function AnimatedSprite:is_playing() end

return AnimatedSprite
