-- What a menu is made of. An item is a plain table; its kind's metatable says how it acts and looks.
local ui, shared = ...
local fill, write = shared.fill, shared.write

local Item = { text = "", takes_focus = true }
Item.__index = Item

function Item:accept() end
function Item:step() end
function Item:click(menu) self:accept(menu) end

function Item:set(menu, value)
  if value == self.value then return end
  self.value = value
  if self.on_change then self.on_change(menu, value) end
end

--- Draws the item's box, and returns the colour for what goes on it.
function Item:draw_box(style, focused)
  fill(self.area, focused and style.accent or style.item, style)
  return self.disabled and style.dim or focused and style.on_accent or style.text
end

--- Adds ui.NAME, which makes an item of a new kind from its fields and refuses those that it lacks.
function shared.define_item(name, fields)
  local kind = setmetatable({ kind = name }, Item)
  kind.__index = kind
  local known = { text = "string", disabled = "boolean", hidden = "boolean", id = "string" }
  for field, wanted in pairs(fields) do known[field] = wanted end
  ui[name] = function(given)
    if type(given) ~= "table" then
      error("ui." .. name .. " takes one table, as in ui." .. name .. '{ text = "Play" }', 2)
    end
    local item = setmetatable({}, kind)
    for field, value in pairs(given) do
      if not known[field] then
        local names = {}
        for other in pairs(known) do names[#names + 1] = other end
        table.sort(names)
        error("ui." .. name .. " has no field '" .. tostring(field) .. "'; it has " .. table.concat(names, ", "), 2)
      elseif type(value) ~= known[field] and not (known[field] == "function" and type(value) == "table") then
        error("'" .. field .. "' of ui." .. name .. " must be a " .. known[field] .. ", not a " .. type(value), 2)
      end
      item[field] = value
    end
    local problem = item.prepare and item:prepare()
    if problem then error("ui." .. name .. " " .. problem, 2) end
    return item
  end
  return kind
end

local Label = shared.define_item("label", { color = "table" })
Label.takes_focus = false

function Label:height(style)
  local _, breaks = string.gsub(self.text, "\n", "")
  return math.ceil(style.font_size * 1.3) * (breaks + 1)
end

function Label:draw(style)
  local row = { x = self.area.x, y = self.area.y, w = self.area.w, h = math.ceil(style.font_size * 1.3) }
  for line in string.gmatch(self.text .. "\n", "(.-)\n") do
    write(line, row, "center", self.color or style.text, style)
    row.y = row.y + row.h
  end
end

local Button = shared.define_item("button", { on_press = "function" })

function Button:accept(menu)
  if self.on_press then self.on_press(menu) end
end

function Button:draw(style, focused) write(self.text, self.area, "center", self:draw_box(style, focused), style) end

--- Returns the parts of an item for its text and for its value.
function shared.halves(item)
  local area = item.area
  local left = item.text == "" and 0 or math.floor(area.w * 0.45)
  return { x = area.x, y = area.y, w = left, h = area.h }, { x = area.x + left, y = area.y, w = area.w - left, h = area.h }
end

local Toggle = shared.define_item("toggle", { value = "boolean", on_change = "function" })
Toggle.value = false

function Toggle:accept(menu) self:set(menu, not self.value) end
function Toggle:step(menu, by) self:set(menu, by > 0) end

function Toggle:draw(style, focused)
  local color, area, radius = self:draw_box(style, focused), self.area, style.font_size * 0.45
  write(self.text, { x = area.x, y = area.y, w = area.w - 5 * radius, h = area.h }, "left", color, style)
  local x, y = area.x + area.w - style.padding - 4 * radius, area.y + area.h / 2
  gfx.set_line_width(math.max(1, radius / 5))
  gfx.rectangle(self.value and "fill" or "line", x, y - radius, 4 * radius, 2 * radius, radius)
  if self.value then gfx.set_color(focused and style.accent or style.item) end
  gfx.circle("fill", x + (self.value and 3 or 1) * radius, y, radius * 0.65)
end

local Slider = shared.define_item("slider", { value = "number", min = "number", max = "number", by = "number", on_change = "function" })
Slider.min, Slider.max = 0, 1

function Slider:prepare()
  self.value, self.by = self.value or self.min, self.by or (self.max - self.min) / 10
  if not (self.max > self.min and self.by > 0) then return "needs a max above its min, and a by above 0" end
end

function Slider:snap(menu, value)
  local steps = math.floor((value - self.min) / self.by + 0.5)
  -- Ten digits make three steps of 0.1 come to 0.3.
  value = tonumber(string.format("%.10g", self.min + steps * self.by))
  self:set(menu, math.max(self.min, math.min(self.max, value)))
end

function Slider:step(menu, by) self:snap(menu, self.value + by * self.by) end

function Slider:track(style)
  local _, right = shared.halves(self)
  return right.x + style.padding, right.w - 2.5 * style.padding
end

function Slider:drag(menu, x, style, starts)
  local from, length = self:track(style)
  if starts then self.grabbed = x >= from - style.padding end
  if self.grabbed then self:snap(menu, self.min + (x - from) / length * (self.max - self.min)) end
end

function Slider:draw(style, focused)
  local color, x, length = self:draw_box(style, focused), self:track(style)
  write(self.text, shared.halves(self), "left", color, style)
  local y, thick = self.area.y + self.area.h / 2, math.max(1, style.font_size / 10)
  local reached = length * math.max(0, math.min(1, (self.value - self.min) / (self.max - self.min)))
  gfx.rectangle("fill", x, y - thick, reached, 2 * thick)
  gfx.circle("fill", x + reached, y, style.font_size * 0.38)
  gfx.set_color(color, 0.3)
  gfx.rectangle("fill", x, y - thick, length, 2 * thick)
end

local Choice = shared.define_item("choice", { choices = "table", value = "string", on_change = "function" })

function Choice:index()
  for i, choice in ipairs(self.choices) do
    if choice == self.value then return i end
  end
end

function Choice:prepare()
  if not self.choices or type(self.choices[1]) ~= "string" then return "needs choices, a list of strings" end
  self.value = self.value or self.choices[1]
  if not self:index() then return "has a value that is not among its choices" end
end

function Choice:step(menu, by) self:set(menu, self.choices[((self:index() or 1) + by - 1) % #self.choices + 1]) end
function Choice:accept(menu) self:step(menu, 1) end

function Choice:click(menu, x)
  local _, right = shared.halves(self)
  self:step(menu, x >= right.x and x < right.x + right.w / 3 and -1 or 1)
end

function Choice:draw(style, focused)
  local color, left, right = self:draw_box(style, focused), shared.halves(self)
  write(self.text, left, "left", color, style)
  local y, size = right.y + right.h / 2, style.font_size * 0.3
  local near, far = right.x + style.padding, right.x + right.w - style.padding
  gfx.polygon("fill", near, y, near + size, y - size, near + size, y + size)
  gfx.polygon("fill", far, y, far - size, y - size, far - size, y + size)
  write(self.value, { x = near, y = right.y, w = far - near, h = right.h }, "center", color, style)
end
