-- An __index that a script gives a class is a metamethod like any other, so a task can wait inside it.
local Lazy = Actor:extend("Lazy")
Lazy.speed = 3
function Lazy:__index(key)
  wait(0.1)
  return key .. "!"
end
local lazy = game:open(Level):spawn(Lazy)
lazy:start_task(function(self) print(self.speed, self.plan, game.frame > 0) end)
game:step(10)
--> 3	plan!	true
