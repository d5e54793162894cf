-- The game's timer lets go after twelve seconds, so it does not leak the world when the run ends.
local Hero = Actor:extend("Hero")
local function die(hero)
  game:after(12, function() return hero end) --! slow-release Hero
  hero:destroy()
end
die(game:open(Level):spawn(Hero)) game:step(60)
