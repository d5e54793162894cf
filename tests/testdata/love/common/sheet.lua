-- Returns an image of four cells of 8 pixels: red, green, blue, and half transparent yellow.
return function(filter)
  local data = love.image.newImageData(16, 16)
  local colors = { { 1, 0, 0, 1 }, { 0, 1, 0, 1 }, { 0, 0, 1, 1 }, { 1, 1, 0, 0.5 } }
  data:mapPixel(function(x, y) return unpack(colors[1 + math.floor(x / 8) + 2 * math.floor(y / 8)]) end)
  local image = love.graphics.newImage(data)
  image:setFilter(filter or "nearest")
  return image
end
