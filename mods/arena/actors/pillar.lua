-- Cover: it stops bullets, and solid bodies slide around it.
local Body = require("arena.actors.body")
local geometry = require("arena.geometry")
local palette = require("arena.ui.palette")

---@class Pillar: Body
local Pillar = Body:extend("Pillar", { look = "pillar", color = palette.blue, radius = 30 })

function Pillar:begin_play()
  self.collider = self:add_component(Collider, { radius = self.radius, layer = "wall", mask = "enemy" })
end

function Pillar:tick()
  for _, body in ipairs(self.collider:overlapping()) do
    local clearance = self.radius + body.radius
    if body.solid and geometry.distance(self, body) < clearance then
      -- A little to one side, so that a body which comes head-on gets past.
      body.x, body.y = geometry.ahead(self, geometry.heading(self, body) + 0.01, clearance)
    end
  end
end

return Pillar
