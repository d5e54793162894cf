local shots, frames = {}, 0

function love.update(dt)
  frames = frames + 1
  if frames % 60 == 0 then table.insert(shots, { y = 500 }) end
  for _, shot in ipairs(shots) do
    shot.y = shot.y - 400 * dt
  end
end

function love.draw()
  for _, shot in ipairs(shots) do love.graphics.points(5, shot.y) end
end
