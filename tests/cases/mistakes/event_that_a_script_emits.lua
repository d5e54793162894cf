local Door = Actor:extend("Door")
function Door:begin_play()
  self:on("destroy", print)
  self:on("collision", function() end)
  self:start_task(function() wait_for(game, "level_load") end) --! misspelt Door
end
function Door:smash() self:emit("destroy") end
game:open(Level):spawn(Door):emit("colli" .. "sion")
