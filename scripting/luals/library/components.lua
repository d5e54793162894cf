---@meta _
-- The engine's components. Each is placed by its actor's x, y and angle.

---A list { r, g, b [, a] } of numbers from 0 to 1.
---@alias sandbox.Color number[]

---A bit mask, a name, or a list or set of names.
---@alias sandbox.Layers integer|string|(string|integer)[]|table<string, boolean>

---Moves its actor once a frame.
---@class Mover: Component
---@field vx number In units a second.
---@field vy number
---@field drag number Each second multiplies the velocity by exp(-drag).
Mover = {}

---Draws a circle or a rectangle, centred on its actor.
---@class Shape: Component
---@field radius? number
---@field w? number
---@field h? number
---@field color? sandbox.Color
---@field z number The higher is drawn on top.
---@field mode sandbox.DrawMode
---@field line_width number
---@field visible boolean
Shape = {}

---Draws an image, centred on its actor.
---@class Sprite: Component
---@field image? Asset
---@field scale number Enlarges the image.
---@field flip_x? boolean Whether the image is mirrored from left to right.
---@field flip_y? boolean Whether the image is mirrored from top to bottom.
---@field color? sandbox.Color
---@field z number The higher is drawn on top.
---@field visible boolean
Sprite = {}

---A circle or a rectangle. Fires "overlap" on both actors when contact with another begins.
---@class Collider: Component
---@field radius? number
---@field w? number
---@field h? number
---@field layer sandbox.Layers What it is.
---@field mask? sandbox.Layers What it looks for. Two meet if either mask has a layer of the other, or neither has a mask.
Collider = {}

---The actors that its actor touches, or those of a class.
---@generic T: Actor
---@param class T
---@return T[]
---@overload fun(self: Collider): Actor[]
function Collider:overlapping(class) end

---Centres the view on its actor. A world draws through its newest one.
---@class Camera: Component
---@field zoom number
---@field rotates boolean Whether the view turns with the actor.
Camera = {}

---Turns a place in the window into a place in the world.
---@param x number
---@param y number
---@return number x
---@return number y
function Camera:to_world(x, y) end

---Turns a place in the world into a place in the window.
---@param x number
---@param y number
---@return number x
---@return number y
function Camera:to_screen(x, y) end

---Plays a sound asset.
---@class Sound: Component
---@field sound? Asset
---@field volume number From 0 to 1.
---@field loop boolean
Sound = {}

---Plays it from the start.
function Sound:play() end

---Stops it.
function Sound:stop() end

---Sets the speed and the pitch, of what is playing too.
---@param pitch number Above 0; 1 is as recorded.
function Sound:set_pitch(pitch) end

---Whether it is playing.
---@return boolean
function Sound:is_playing() end

---What a ray can hit.
---@class sandbox.RayOptions
---@field mask? sandbox.Layers Only what is on these layers, which then includes colliders.
---@field ignore? Actor An actor that it passes through.

---Finds the first solid, tile or rigid body on the line from one point to another.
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
