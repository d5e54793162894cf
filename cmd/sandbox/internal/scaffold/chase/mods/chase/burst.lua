-- A ring that grows and fades.
---@class Burst: Actor
local Burst = Actor:extend("Burst", { seconds = 0.4, age = 0 })

---Destroys an actor, and leaves a burst of its colour.
---@param actor Actor
function Burst.replace(actor)
  actor.world:spawn(Burst, { x = actor.x, y = actor.y, color = actor.color })
  actor:destroy()
end

function Burst:tick(dt)
  self.age = self.age + dt
  if self.age >= self.seconds then self:destroy() end
end

function Burst:draw()
  gfx.set_color(self.color, 1 - self.age / self.seconds)
  gfx.set_line_width(3)
  gfx.circle("line", self.x, self.y, 12 + 110 * self.age)
end

return Burst
