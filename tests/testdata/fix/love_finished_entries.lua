local sparks, frames = {}, 0

function love.update(dt)
  frames = frames + 1
  if frames % 60 == 0 then table.insert(sparks, { life = 2 }) end
  for _, spark in ipairs(sparks) do
    spark.life = spark.life - dt
  end
end

function love.draw()
  for _, spark in ipairs(sparks) do
    if spark.life > 0 then love.graphics.points(spark.life, 5) end
  end
end
