-- The pit's floor and its hum. Both are hard references, so they load with the class.
local layout = require("arena.layout")
local palette = require("arena.ui.palette")

---@class Cavern: Actor
local Cavern = Actor:extend("Cavern", {
  image = assets.hard("arena:art/cavern.png"),
  hum = assets.hard("arena:sounds/hum.wav"),
})

function Cavern:begin_play()
  local hall = layout.hall
  self:add_component(Sprite, { image = self.image, scale = 2, z = -3 })
  self:add_component(Shape, { w = hall.w, h = hall.h, mode = "line", line_width = 3, color = palette.orange, z = -2 })
  self:add_component(Sound, { sound = self.hum, volume = 0.25, loop = true }):play()
end

return Cavern
