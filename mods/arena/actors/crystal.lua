-- The pit's pillar. Its image is a hard reference, so it loads with the class.
local Pillar = require("arena.actors.pillar")
local palette = require("arena.ui.palette")

---@class Crystal: Pillar
local Crystal = Pillar:extend("Crystal", { color = palette.violet, image = assets.hard("arena:art/crystal.png") })

function Crystal:begin_play()
  Crystal.super.begin_play(self)
  self:add_component(Sprite, { image = self.image, scale = self.radius / 40, z = -1 })
end

function Crystal:draw() end -- the sprite draws itself

return Crystal
