local enemy = game:open(Level:extend("Arena")):spawn(Actor)
game:after(0.1, function()
  local _, message = pcall(function()
    return enemy.x --! use-after-destroy Actor
  end)
  error("while aiming: " .. message)
end)
enemy:destroy()
