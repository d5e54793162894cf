local enemy, message = game:open(Level:extend("Arena")):spawn(Actor), nil
game:after(0.1, function()
  message = select(2, pcall(function() return enemy.x end)) --! use-after-destroy Actor
end)
game:after(0.2, function()
  error("saving failed: " .. message) --! script-error Game
end)
enemy:destroy()
game:step(20)
