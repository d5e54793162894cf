local Hero = Actor:extend("Hero", { ticks = 0 })
function Hero:tick() self.ticks = self.ticks + 1 end
function Hero:end_play(reason) assert(reason == "quit") end
local world = game:open(Level:extend("House"))
local hero = world:spawn(Hero)
local bag = Object:new({ outer = hero })
local fired = {}
hero:after(1, function() fired.hero = game.frame end)
hero:add_component(Component):after(1, function() fired.part = game.frame end)
bag:start_task(function()
  wait(1)
  fired.bag = game.frame
end)

game:step(20)
game:open(Level:extend("Street"), { keep = { hero } }):set_time_scale(2)
game:step(40)
print(fired.hero, fired.part, fired.bag, hero.ticks, bag.world.name, is_valid(bag))
--> 40	40	40	60	Street	true
