-- The class of both maps. A map's custom property `next` names the one after it.
local FollowCamera = require("sandbox.follow_camera")
local Hero = require("hop.hero")
local Run = require("hop.run")
local screens = require("hop.screens")
local things = require("hop.things")

---@class Stage: Level
---@field map TileMap
---@field next? string
local Stage = Level:extend("Stage", {
  -- What each object in a map becomes, by its class in Tiled.
  classes = {
    Hero = Hero,
    Coin = things.Coin, Slime = things.Slime, Spikes = things.Spikes, Flag = things.Flag, Lift = things.Lift,
  },
})

function Stage:begin_play()
  local hero = self.world:actors(Hero)[1]
  local view = { target = hero, bounds = self.map:bounds(), whole_pixels = true }
  self.camera = self:spawn(Actor):add_component(FollowCamera, view)
  self:listen(hero, "hurt", self.lose_life)
  self:listen(hero, "arrived", self.go_on)
end

function Stage:tick()
  if input.pressed("escape", "pad_start") then screens.pause(self) end
end

function Stage:lose_life()
  local run = game:subsystem(Run)
  run.lives = run.lives - 1
  self.camera:shake(4)
  self:after(1, function()
    if run.lives > 0 then return game:open(self.asset) end
    game:open(screens.Ending, { fields = { heading = "Game over" } })
  end)
end

function Stage:go_on()
  self:after(0.8, function()
    if self.next then return game:subsystem(Run):travel(self.next) end
    game:open(screens.Ending, { fields = { heading = "You made it!" } })
  end)
end

return Stage
