local g = love.graphics

-- A font of bars, whose pixels are the same in any renderer.
local strip = love.image.newImageData(16, 7)
strip:mapPixel(function(x, y)
  if x == 0 or x == 5 or x == 11 or x == 15 then return 1, 0, 1, 1 end
  return 1, 1, 1, x < 11 and (x + y) % 3 > 0 and 1 or 0
end)
local bars = g.newImageFont(strip, "ab ", 1)
bars:setFilter("nearest")

local scenes = {}
local function scene(draw) scenes[#scenes + 1] = draw end
for _, align in ipairs { "left", "center", "right", "justify" } do
  scene(function() g.printf("ab ba  a abbaabbaabbaab b a\n\na b ", bars, 3, 3, 57, align) end)
end
scene(function() g.setFont(bars) g.print({ { 1, 0, 0 }, "ab\n", { 0, 1, 0, 0.5 }, "b\ta" }, 4, 4, 0, 2) end)
local text = g.newText(bars, "aba")
text:addf({ { 1, 1, 0 }, "ab ab ab" }, 30, "right", 4, 20)
text:add("bb", 40, 4, math.pi / 2, 2)
scene(function() g.draw(text, 2, 2) end)

scene(function() g.print("Vera Sans\nat twelve", 2, 4) end)
scene(function() g.printf("Wrapped in the middle", 0, 4, 64, "center") end)
local large = g.newFont(28)
scene(function() g.print("Wig", large, 4, 14) end)
scene(function() g.print("turn", 10, 4, 0.6, 2) end)

require("picture")(scenes)
