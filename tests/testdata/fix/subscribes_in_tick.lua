local Ship = Actor:extend("Ship", { x = 0 })

function Ship:tick(dt)
  self:listen(game, "pause", function() self.paused = true end) -- the menu sends this
  self.x = self.x + dt
end

game:open(Level):spawn(Ship)
game:step(600)
