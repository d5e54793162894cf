-- A game with no levels, and its own table of keys. Each new game, after a death, adds a handler.
local pressed, handlers, screens, screen = {}, {}, {}, "title"
local life = 0
game:on("key_pressed", function(key) pressed[key] = true end)
function screens.title()
  if pressed["escape"] then game:quit() end
  if not pressed["return"] then return end
  screen, life = "play", 1200 + math.random(600)
  if mod.settings.fixed then handlers = {} end
  handlers[#handlers + 1] = function() return life end -- finds: pile-up input
end
function screens.play()
  if pressed["escape"] then game:quit() end
  life = life - 1
  if life == 0 then screen = "over" end
end
function screens.over()
  if pressed["return"] then screen = "title" end
end
game:every(0, function()
  screens[screen]()
  pressed = {}
end)
