local Radio = Actor:extend("Radio")
function Radio:begin_play()
  self:start_task(function()
    local transcript = ""
    while true do
      transcript = transcript .. "static at " .. game.frame .. "\n"
      if #transcript > 2000 then transcript = transcript:sub(-2000) end
      wait(0.5)
    end
  end)
end
game:open(Level):spawn(Radio)
game:step(600)
