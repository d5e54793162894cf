---@meta sandbox.particles

---A number, or a list `{ least, most }` between which each particle gets its own.
---@alias sandbox.ParticleRange number|number[]

---Gives off particles from its actor. They stay behind when it moves, and end with the component.
---@class Particles: Component
---@field rate number How many are born in a second.
---@field max integer The most that it has at once.
---@field lifetime sandbox.ParticleRange How long each lasts, in seconds.
---@field speed sandbox.ParticleRange Its speed at birth, in units a second.
---@field direction number Where it sets off to, in radians clockwise from the actor's angle.
---@field spread number The width of the fan around that direction; a full turn by default.
---@field gravity sandbox.ParticleRange Its acceleration downwards.
---@field wind sandbox.ParticleRange Its acceleration to the right.
---@field drag sandbox.ParticleRange Slows it, as a mover's drag does.
---@field rotation sandbox.ParticleRange Its angle at birth.
---@field spin sandbox.ParticleRange How fast it turns, in radians a second.
---@field aligned boolean Whether it also turns to face where it is going.
---@field size? number|number[] Its width, or the widths that it passes through. By default its image's, or 4.
---@field colors? sandbox.Color[] The colours that it passes through.
---@field color? sandbox.Color Multiplies those.
---@field blend string How they mix with what is behind them: "alpha", "add" or another blend mode.
---@field image? Asset What each looks like. Without one it is a square.
---@field frame_w? number The width of the image's frames, which each particle shows in turn.
---@field frame_h? number The height of those frames.
---@field margin number The pixels around all the frames.
---@field spacing number The pixels between two frames.
---@field radius? number The radius of a circle in which they are born.
---@field w? number The width of a rectangle in which they are born.
---@field h? number The height of that rectangle.
---@field offset_x number Moves the emitter to the right of the actor. It turns with the actor.
---@field offset_y number Moves the emitter down in the same way.
---@field z number The higher is drawn on top.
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
