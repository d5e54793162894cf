-- A column of items. Of the menus in the viewport, the one on top takes the input.
local ui, shared = ...

local Menu = Widget:extend("Menu", { title = "", first_shown = 1 })
ui.Menu = Menu

function ui.top_menu() return shared.topmost(Menu) end

local NO_ITEMS = {}

local function items_of(menu)
  for i, item in ipairs(menu.items or NO_ITEMS) do
    if type(item) ~= "table" or not item.draw_box then
      error("items[" .. i .. "] of " .. tostring(menu) .. " must come from ui.button, ui.label or the like", 0)
    end
  end
  return menu.items or NO_ITEMS
end

local function can_focus(item) return item and item.takes_focus and not item.disabled and not item.hidden end

function Menu:item(id)
  for _, item in ipairs(items_of(self)) do
    if item.id == id then return item end
  end
end

local function next_focus(items, from, by)
  for i = 1, #items do
    local at = (from + i * by - 1) % #items + 1
    if can_focus(items[at]) then return at end
  end
end

local function set_focus(menu, index)
  local before = items_of(menu)[menu.focus or 0]
  if before and index ~= menu.focus then before.spelling = nil end
  menu.focus = index
end

function Menu:focused()
  local items = items_of(self)
  if not can_focus(items[self.focus or 0]) then set_focus(self, next_focus(items, self.focus or 0, 1)) end
  return items[self.focus or 0]
end

function Menu:move_focus(by)
  if self:focused() then set_focus(self, next_focus(self.items, self.focus, by)) end
end

local function height_of(item, style)
  if item.hidden then return 0 end
  return (item.height and item:height(style) or style.item_height) + style.gap
end

--- Gives each item that shows its area, and returns the panel's. A long menu scrolls to keep the focus in view.
local function lay_out(menu, style)
  local items, screen_width, screen_height = items_of(menu), gfx.size()
  local title_height = menu.title == "" and 0 or math.ceil(style.font_size * 2.6)
  local frame = title_height + 2 * style.padding - style.gap
  local room, total = screen_height - (menu.y or style.gap) - style.gap - frame, 0
  for _, item in ipairs(items) do
    total, item.area = total + height_of(item, style), nil
  end
  local first = 1
  if total > room and menu:focused() then
    -- The first item with focus brings along the labels above it.
    first = menu.focus == next_focus(items, 0, 1) and 1 or math.min(menu.first_shown, menu.focus)
    local used = 0
    for i = first, menu.focus do used = used + height_of(items[i], style) end
    while used > room and first < menu.focus do
      used, first = used - height_of(items[first], style), first + 1
    end
  end
  menu.first_shown = first

  local w, h = menu.w or math.min(style.font_size * 18, screen_width), frame + math.min(total, room)
  local panel = {
    x = menu.x or math.floor((screen_width - w) / 2), y = menu.y or math.floor((screen_height - h) / 2), w = w, h = h,
    title_height = title_height, more_above = first > 1,
  }
  local used = 0
  for i = first, #items do
    local height = height_of(items[i], style)
    if used + height > room and used > 0 then
      panel.more_below = true
      break
    elseif height > 0 then
      local y = panel.y + style.padding + title_height + used
      items[i].area = { x = panel.x + style.padding, y = y, w = w - 2 * style.padding, h = height - style.gap }
    end
    used = used + height
  end
  return panel
end

local function item_at(menu, x, y)
  for i, item in ipairs(items_of(menu)) do
    if can_focus(item) and shared.contains(item.area, x, y) then return item, i end
  end
end

local act = {}

function act.point(menu, deed, style)
  local held = menu.held_item
  if held and held.drag and held.area then return held:drag(menu, deed.x, style) end
  local item, index = item_at(menu, deed.x, deed.y)
  local focused = menu:focused()
  -- A mouse that is nudged must not take the keyboard away from a field.
  if item and not held and not (focused and focused.type) then set_focus(menu, index) end
end

function act.press(menu, deed, style)
  local item, index = item_at(menu, deed.x, deed.y)
  menu.held_item = item
  if not item then return end
  set_focus(menu, index)
  if item.drag then item:drag(menu, deed.x, style, true) end
end

function act.release(menu, deed)
  local held = menu.held_item
  menu.held_item = nil
  if held and held == item_at(menu, deed.x, deed.y) then held:click(menu, deed.x) end
end

function act.wheel(menu, deed)
  local by = deed.y < 0 and 1 or -1
  local index = deed.y ~= 0 and menu:focused() and next_focus(menu.items, menu.focus, by)
  if index and (index - menu.focus) * by > 0 then set_focus(menu, index) end
end

function act.text(menu, deed)
  local item = menu:focused()
  if item and item.type then item:type(menu, deed.text) end
end

function act.key(menu, deed)
  local item, meaning = menu:focused(), deed.meaning
  if item and item.take_key and item:take_key(menu, deed) then return end
  if deed.key == "tab" then meaning = input.is_down("lshift", "rshift") and "up" or "down" end
  if meaning == "back" then
    if menu.on_back then menu.on_back(menu) end
  elseif meaning == "up" or meaning == "down" then
    menu:move_focus(meaning == "up" and -1 or 1)
  elseif item and meaning == "accept" then
    item:accept(menu)
  elseif item and (meaning == "left" or meaning == "right") then
    item:step(menu, meaning == "left" and -1 or 1)
  end
end

-- The frame whose input a menu has had. One that closes must not hand the same key to the one below.
shared.taken_frame = -1

function Menu:tick()
  if ui.top_menu() ~= self or shared.taken_frame == game.frame then
    self.held_item = nil
    return
  end
  shared.taken_frame = game.frame
  local item = self:focused()
  if item and item.type then input.text() end -- which tells a hunt to type
  for _, deed in ipairs(shared.deeds(true)) do
    local style = shared.style_of(self)
    lay_out(self, style)
    act[deed[1]](self, deed, style)
    if not is_valid(self) or ui.top_menu() ~= self then return end
  end
end

local function draw_arrow(panel, y, points, style)
  local x, size = panel.x + panel.w / 2, style.padding * 0.35
  gfx.set_color(style.dim)
  gfx.polygon("fill", x - 2 * size, y - points * size / 2, x + 2 * size, y - points * size / 2, x, y + points * size)
end

function Menu:draw()
  local style = shared.style_of(self)
  local panel = lay_out(self, style)
  gfx.push("all")
  gfx.set_color(style.backdrop)
  gfx.rectangle("fill", 0, 0, gfx.size())
  shared.fill(panel, style.panel, style)
  if self.title ~= "" then
    shared.use_font(style, 1.5)
    local heading = { x = panel.x, y = panel.y + style.padding / 2, w = panel.w, h = panel.title_height }
    shared.write(self.title, heading, "center", style.text, style)
  end
  shared.use_font(style)
  local focused = ui.top_menu() == self and self:focused()
  for _, item in ipairs(items_of(self)) do
    if item.area then item:draw(style, item == focused) end
  end
  if panel.more_above then draw_arrow(panel, panel.y + panel.title_height + style.padding / 2, -1, style) end
  if panel.more_below then draw_arrow(panel, panel.y + panel.h - style.padding / 2, 1, style) end
  gfx.pop()
end
