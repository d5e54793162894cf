local Hero = Actor:extend("Hero")
function Hero:begin_play()
  self.trail = {}
  self:every(0.5, function()
    table.insert(self.trail, game.time) --! pile-up value
    self:start_task(function() wait_for(game, "never") end) --! pile-up task
  end)
end
game:open(Level):spawn(Hero) game:step(600)
