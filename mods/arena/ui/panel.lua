-- The pieces of the on-screen display, for the arena and for mods that want to match it.
local palette = require("arena.ui.palette")

local panel = { margin = 12, width = 224 }

---@param x number
---@param y number
---@param w number
---@param h number
function panel.box(x, y, w, h)
  palette.use(palette.night, 0.82)
  gfx.rectangle("fill", x, y, w, h, 6)
  palette.use(palette.grey, 0.25)
  gfx.rectangle("line", x, y, w, h, 6)
end

---Draws a key and what it does.
---@param key string
---@param text string
---@param x number
---@param y number
---@param color? number[] Of the text.
---@return number right Where the next one can start.
function panel.hint(key, text, x, y, color)
  gfx.set_font_size(12)
  local cap = gfx.text_width(key) + 10
  palette.use(palette.grey, 0.3)
  gfx.rectangle("fill", x, y, cap, 18, 4)
  palette.use(palette.white)
  gfx.print(key, x + 5, y + 2)
  palette.use(color or palette.grey)
  gfx.print(text, x + cap + 5, y + 2)
  return x + cap + gfx.text_width(text) + 15
end

---Draws the key that switches an observer between correct and leaky.
---@param key string
---@param name string
---@param leaky boolean
---@param x number
---@param y number
function panel.switch(key, name, leaky, x, y)
  local text = name .. (leaky and ": LEAKY (strong ref)" or ": correct (weak ref)")
  panel.hint(key, text, x, y, leaky and palette.red or palette.green)
end

return panel
