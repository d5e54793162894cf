local Hud = Widget:extend("Hud", { pings = 0, pongs = 0, ticks = 0 })
function Hud:init()
  self:listen(game, "ping", function() self.pongs = self.pongs + 1 end)
end
function Hud:begin_play()
  self:listen(game, "ping", function() self.pings = self.pings + 1 end)
end
function Hud:tick() self.ticks = self.ticks + 1 end
function Hud:end_play(reason) print(reason) end

local hud = Hud:new()
hud:add_to_viewport()
hud:add_to_viewport(2)
hud:remove_from_viewport()
--> removed
hud:remove_from_viewport()
game:emit("ping")
game:step()
assert(is_valid(hud) and hud.pings == 0 and hud.pongs == 1 and hud.ticks == 0)
hud:add_to_viewport()
game:open(Level:extend("A"))
game:open(Level:extend("B"))
game:emit("ping")
game:step()
assert(hud:is_in_viewport() and hud.pings == 1 and hud.ticks == 1)

local sign = Hud:new({ outer = game.world:spawn(Actor) })
sign:add_to_viewport()
game:open(Level:extend("C"))
--> travel
assert(not is_valid(sign) and not sign:is_in_viewport())
--> quit
