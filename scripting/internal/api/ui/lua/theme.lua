-- How the controls look.
local ui, shared = ...

local theme = {
  text = { 0.93, 0.94, 0.97 },
  dim = { 0.55, 0.58, 0.66 },
  accent = { 1, 0.78, 0.3 },
  on_accent = { 0.1, 0.09, 0.06 },
  item = { 0.2, 0.22, 0.3 },
  panel = { 0.1, 0.11, 0.16, 0.94 },
  backdrop = { 0, 0, 0, 0.35 },
}
ui.theme = theme

local over_the_default = { __index = theme }

--- Returns a widget's theme over the default, with the sizes that follow from the size of its text.
function shared.style_of(widget)
  local style = {}
  for key, value in pairs(widget.theme or style) do style[key] = value end
  setmetatable(style, over_the_default)
  local _, screen_height = gfx.size()
  local size = style.font_size or math.max(8, math.floor(screen_height / 27))
  style.font_size = size
  style.item_height = style.item_height or size * 2
  style.gap = style.gap or math.ceil(size * 0.4)
  style.corner = style.corner or size * 0.3
  style.padding = math.ceil(size * 0.7)
  return style
end

function shared.use_font(style, scale)
  if style.font then gfx.set_font(style.font) end
  gfx.set_font_size(style.font_size * (scale or 1))
end

function shared.fill(area, color, style)
  gfx.set_color(color)
  gfx.rectangle("fill", area.x, area.y, area.w, area.h, math.min(style.corner, area.w / 2, area.h / 2))
end

--- Draws one line in the middle of an area's height, smaller if it would not fit.
function shared.write(text, area, align, color, style)
  local room, width = area.w - 2 * style.padding, gfx.text_width(text)
  local scale = width > room and math.max(room, 0) / width or 1
  local spare = room - width * scale
  local x = area.x + style.padding + (align == "center" and spare / 2 or align == "right" and spare or 0)
  gfx.set_color(color)
  gfx.print(text, math.floor(x), math.floor(area.y + (area.h - gfx.text_height() * scale) / 2), 0, scale)
end

function shared.contains(area, x, y)
  return area and x >= area.x and x < area.x + area.w and y >= area.y and y < area.y + area.h
end
