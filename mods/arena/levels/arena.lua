-- The first level, written as a class. Compare pit.toml, which is data.
local Door = require("arena.actors.door")
local Enemy = require("arena.actors.enemy")
local Pillar = require("arena.actors.pillar")
local Portal = require("arena.actors.portal")
local floor = require("arena.ui.floor")
local layout = require("arena.layout")
local palette = require("arena.ui.palette")

---@class Arena: Level
local Arena = Level:extend("Arena")

function Arena:begin_play()
  self:spawn(Door)
  self:spawn(Portal, { x = 340, y = -40, destination = "arena:levels/pit.toml" })
  self:spawn(Enemy, { kind = "saw", x = -340, y = 60 })
  self:spawn(Pillar, { x = -170, y = -140 })
  self:spawn(Pillar, { x = 170, y = -140 })
  self:spawn(Pillar, { x = -150, y = 230 })
  self:spawn(Pillar, { x = 230, y = 200 })
end

function Arena:draw()
  floor.draw(layout.hall, palette.blue)
end

return Arena
