-- One round. It ends by travelling to a new Field, and everything in this one dies.
local Coin = require("chase.coin")
local Player = require("chase.player")
local Seeker = require("chase.seeker")

---@class Field: Level
local Field = Level:extend("Field")

function Field:begin_play()
  local width, height = gfx.size()
  self.player = ref.weak(self:spawn(Player, { name = "player", x = width / 2, y = height / 2 }))
  self:add_coin()
  self:add_seeker()
  -- A timer or a subscription ends with its owner, so there is nothing to clean up.
  self:every(mod.settings.seconds_between_seekers, self.add_seeker)
  self:listen(game, "player_caught", self.end_round)
end

function Field:add_coin()
  local width, height = gfx.size()
  local coin = self:spawn(Coin, { x = width * (0.1 + 0.8 * math.random()), y = height * (0.15 + 0.7 * math.random()) })
  self:listen(coin, "destroyed", self.add_coin)
end

---Seekers come from beyond the corners of the window.
function Field:add_seeker()
  local width, height = gfx.size()
  local x, y = math.random(0, 1) * (width + 80) - 40, math.random(0, 1) * (height + 80) - 40
  self:spawn(Seeker, { x = x, y = y, target = self.player })
end

function Field:end_round()
  self:after(2, function() game:open(Field) end)
end

function Field:tick()
  if input.pressed("escape", "pad_start") then require("chase.pause")(self) end
end

return Field
