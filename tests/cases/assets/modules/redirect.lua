local Redirect = Actor:extend("Redirect")
function Redirect:begin_play()
  if self.outer == self.world.level then game:open(Level:extend("Next")) else self.outer:unload() end
end
return Redirect
