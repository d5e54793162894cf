local Hero, Gem = Actor:extend("Hero"), Actor:extend("Gem")

function Hero:init()
  self.items = {}
end

function Hero:take(item)
  table.insert(self.items, item)
  item:destroy()
end

local world = game:open(Level)
local hero = world:spawn(Hero)
hero:take(world:spawn(Gem, { name = "ruby" }))
game:step(400)
for _, item in ipairs(hero.items) do print(item.name) end
