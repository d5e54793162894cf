require("probe")

function love.run()
  local start = love.timer.getTime()
  while love.timer.getTime() < start + 0.05 do end
  for frame = 1, math.huge do
    love.event.pump()
    for name, status in love.event.poll() do
      if name == "quit" then
        print("quit", frame, status)
        return function() return 0 end
      end
    end
    if frame == 3 then love.event.quit(0) end
    love.timer.step()
    love.timer.sleep(0.001)
    if love.graphics then love.graphics.present() end
  end
end
