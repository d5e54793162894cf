-- Polygons of radius 1 that face right, by the name of their look.
local function star(points, inner)
  local outline = {}
  for i = 0, 2 * points - 1 do
    local radius, angle = i % 2 == 0 and 1 or inner, i * math.pi / points
    outline[2 * i + 1], outline[2 * i + 2] = math.cos(angle) * radius, math.sin(angle) * radius
  end
  return outline
end

return {
  player = { 1.4, 0, -0.9, 0.95, -0.4, 0, -0.9, -0.95 },
  grunt = { 1.1, 0, 0.3, 0.95, -0.9, 0.7, -0.9, -0.7, 0.3, -0.95 },
  dart = { 1.5, 0, -0.9, 0.8, -0.9, -0.8 },
  gunner = { 1.5, 0.22, 0.7, 0.22, 0, 1, -1, 0, 0, -1, 0.7, -0.22, 1.5, -0.22 },
  brute = star(6, 0.8),
  saw = star(10, 0.68),
  pillar = star(3, 1),
  health = {
    0.3, 0.3, 0.3, 0.8, -0.3, 0.8, -0.3, 0.3, -0.8, 0.3, -0.8, -0.3,
    -0.3, -0.3, -0.3, -0.8, 0.3, -0.8, 0.3, -0.3, 0.8, -0.3, 0.8, 0.3,
  },
  spread = star(3, 0.35),
  gem = { 0, -0.9, 0.7, 0, 0, 0.9, -0.7, 0 },
}
