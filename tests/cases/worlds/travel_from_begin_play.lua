local Splash, Menu, Fleeting = Level:extend("Splash"), Level:extend("Menu"), Level:extend("Fleeting")
function Splash:begin_play()
  game:open(Menu):spawn(Actor, { name = "cursor" })
  assert(not is_valid(self))
end
function Fleeting:begin_play()
  self:unload()
  assert(not is_valid(self))
end

game:open(Splash)
assert(game.world.name == "Menu" and game.world:find("cursor"))
game.world:load_level(Fleeting)
assert(#game.world:levels() == 1)
