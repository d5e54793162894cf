---@meta sandbox.particles

---A number, or a list `{ least, most }` between which each particle gets its own.
---@alias sandbox.ParticleRange number|number[]

---Gives off particles from its actor. They stay behind when it moves, and end with the component. They have random
---numbers of their own, so they do not change what `math.random` gives.
---@class Particles: Component
---@field rate number How many are born in a second. Default: 0.
---@field max integer The most that it has at once, up to a million. Only those that it has had take memory, which counts towards `limits.memory`. Default: 1,000.
---@field lifetime sandbox.ParticleRange How long each lasts, in seconds. Default: 1.
---@field speed sandbox.ParticleRange Its speed at birth, in units a second. Default: 60.
---@field direction number Where it sets off to, in radians clockwise from the actor's angle. Default: 0.
---@field spread number The width of the fan around that direction; a full turn by default.
---@field gravity sandbox.ParticleRange Its acceleration downwards. Default: 0.
---@field wind sandbox.ParticleRange Its acceleration to the right. Default: 0.
---@field drag sandbox.ParticleRange Slows it, as a mover's drag does. Default: 0.
---@field rotation sandbox.ParticleRange Its angle at birth. Default: 0.
---@field spin sandbox.ParticleRange How fast it turns, in radians a second. Default: 0.
---@field aligned boolean Whether it also turns to face where it is going. Default: `false`.
---@field size? number|number[] Its width, or up to 16 widths that it passes through in its life. By default its image's, or 4.
---@field colors? sandbox.Color[] Up to 16 colours that it passes through in its life. Default: white.
---@field color? sandbox.Color Multiplies those.
---@field blend string The blend mode: "alpha" by default, and "add" makes them glow.
---@field image? Asset What each looks like. Without one it is a square.
---@field frame_w? number The width of the image's frames, which each particle shows in turn.
---@field frame_h? number The height of those frames.
---@field margin number The pixels around all the frames.
---@field spacing number The pixels between two frames.
---@field radius? number The radius of a circle in which they are born.
---@field w? number The width of a rectangle in which they are born.
---@field h? number The height of that rectangle.
---@field offset_x number From the actor to where they are born. It turns with the actor. Default: 0.
---@field offset_y number From the actor to where they are born. It turns with the actor. Default: 0.
---@field z number The higher is drawn on top. Default: 0.
---@field visible boolean Whether they are drawn.
local Particles = {}

---Makes particles at once, as many as fit.
---@param count integer How many.
function Particles:burst(count) end

---The number of its particles.
---@return integer
function Particles:count() end

---Removes its particles.
function Particles:clear() end

return Particles
