local palette = {
  night = { 0.03, 0.04, 0.07 },
  floor = { 0.06, 0.08, 0.13 },
  white = { 0.95, 0.97, 1 },
  grey = { 0.6, 0.66, 0.76 },
  steel = { 0.8, 0.84, 0.9 },
  blue = { 0.3, 0.48, 0.9 },
  cyan = { 0.3, 0.9, 1 },
  green = { 0.35, 0.95, 0.6 },
  yellow = { 1, 0.85, 0.3 },
  orange = { 1, 0.55, 0.2 },
  red = { 1, 0.32, 0.4 },
  violet = { 0.78, 0.48, 1 },
}

---Draws in a colour from now on.
---@param color number[]
---@param alpha? number
function palette.use(color, alpha)
  gfx.set_color(color[1], color[2], color[3], alpha or 1)
end

return palette
