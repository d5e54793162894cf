---@meta _
-- ```lua
-- local Dot = Shape:extend("Dot", { radius = 2, color = { 1, 0, 0 } })
-- local ball = game:open(Level):spawn(Actor)
-- ball:add_component(Dot)
-- ball:add_component(Mover, { vx = 60 })
-- game:step(60)
-- print(math.floor(ball.x + 0.5)) --> 60
-- ```
--
-- All but `Sound` are placed by their actor's `x`, `y` and `angle`. You may change their fields at any time. `nil` brings
-- back the class's default, and a value of the wrong type is an error. A component stops working when it or its actor dies.

---A list `{ r, g, b [, a] }` of numbers from 0 to 1.
---@alias sandbox.Color number[]

---A name such as `"enemy"`, a bit mask (-1 is everything and 0 nothing), a list of up to 128 of those, or a set of
---names such as `{ wall = true }`. A collider's list or set may be changed in place. A game can use 64 names, of up to
---1,024 bytes each.
---@alias sandbox.Layers integer|string|(string|integer)[]|table<string, boolean>

---Moves its actor once a frame, after the world's actors have ticked. It starts in the frame after it is added.
---@class Mover: Component
---@field vx number Its speed to the right and downwards, in units a second. Default: 0.
---@field vy number Its speed to the right and downwards, in units a second. Default: 0.
---@field drag number Slows it: each second multiplies the speed by `math.exp(-drag)`. Default: 0.
Mover = {}

---Draws a circle or a rectangle, centred on its actor and turned with it.
---@class Shape: Component
---@field radius? number A circle's radius.
---@field w? number A rectangle's size.
---@field h? number A rectangle's size.
---@field color? sandbox.Color It may be changed in place. Default: white.
---@field z number A higher one is drawn on top. Default: 0.
---@field mode sandbox.DrawMode `"line"` draws only the outline. Default: `"fill"`.
---@field line_width number The width of that outline. Default: 1.
---@field visible boolean Whether it is drawn. Default: `true`.
Shape = {}

---Draws an image, centred on its actor and turned with it.
---@class Sprite: Component
---@field image? Asset With none, nothing is drawn. An `Image` that a script has made is shown as it was when it was assigned. It cannot be a `Canvas`.
---@field scale number Enlarges the image. Default: 1.
---@field flip_x? boolean Whether the image is mirrored from left to right.
---@field flip_y? boolean Whether the image is mirrored from top to bottom.
---@field color? sandbox.Color Multiplies the image's colours. It may be changed in place. Default: white.
---@field z number A higher one is drawn on top. Default: 0.
---@field visible boolean Whether it is drawn. Default: `true`.
Sprite = {}

---An area that notices others. When two begin to overlap, both actors get the event "overlap", once however many
---colliders they have. With no size it is a point. Two that only touch do not overlap, and one with a NaN in its place
---or size overlaps nothing.
---@class Collider: Component
---@field radius? number A circle's radius.
---@field w? number A rectangle's size.
---@field h? number A rectangle's size.
---@field layer sandbox.Layers What it is. Default: 1.
---@field mask? sandbox.Layers What it looks for. Two can overlap if either one's mask has a layer of the other, or if neither has a mask.
Collider = {}

---The live actors that its actor overlapped when the world last looked, in spawn order. A dead collider gives none.
---@generic T: Actor
---@param class T Only those of this class.
---@return T[]
---@overload fun(self: Collider): Actor[]
function Collider:overlapping(class) end

---Puts its actor in the middle of the window. A world is drawn through its newest live camera.
---@class Camera: Component
---@field zoom number Above 0; 2 doubles all sizes. Default: 1.
---@field rotates boolean Whether the view turns with the actor. Default: `false`.
Camera = {}

---Turns a place in the window into a place in the world.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@return number x
---@return number y
function Camera:to_world(x, y) end

---Turns a place in the world into a place in the window.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@return number x
---@return number y
function Camera:to_screen(x, y) end

---Plays a sound asset. When the component dies, a loop stops and other sounds ring out.
---@class Sound: Component
---@field sound? Asset What to play. With none it is silent.
---@field volume number From 0 to 1. It applies to what is playing too. Default: 1.
---@field loop boolean Whether the next `play` repeats. Default: `false`.
Sound = {}

---Plays it from the start, over what it is playing already, up to 8 at once. A loop starts again. A component that has
---just died plays it once.
function Sound:play() end

---Stops it.
function Sound:stop() end

---Sets the speed and the pitch, of what is playing too.
---@param pitch number Above 0; 1 is as recorded.
function Sound:set_pitch(pitch) end

---Whether it is playing, by game time, so that every run gives the same answer.
---@return boolean
function Sound:is_playing() end

---What a ray can hit.
---@class sandbox.RayOptions
---@field mask? sandbox.Layers Only what is on these layers. With a mask it hits colliders too.
---@field ignore? Actor An actor that it passes through.

---Finds the first solid, tile or rigid body on the line from one point to another, as the actors stand now. It passes
---through whatever it starts inside, and through a one-way surface unless it comes down onto it.
---@param x1 number The x of the start.
---@param y1 number The y of the start.
---@param x2 number The x of the end.
---@param y2 number The y of the end.
---@param options? sandbox.RayOptions What it can hit.
---@return Actor? actor What was hit, or nil.
---@return number x The x of the hit.
---@return number y The y of the hit.
---@return number nx The x of the direction that points out of the surface.
---@return number ny The y of that direction.
function World:raycast(x1, y1, x2, y2, options) end
