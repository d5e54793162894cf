-- A button that stands by itself, over the game. It takes no focus, so the game keeps the keyboard.
local ui, shared = ...

local Button = Widget:extend("Button", { text = "", x = 0, y = 0 })
ui.Button = Button

local function area_of(button)
  local style = shared.style_of(button)
  return { x = button.x, y = button.y, w = button.w or style.font_size * 8, h = button.h or style.item_height }, style
end

local function is_usable(button) return not button.disabled and not shared.is_covered(button, ui.Menu) end

function Button:is_hovered() return self:is_in_viewport() and is_usable(self) and shared.contains(area_of(self), input.mouse()) end

function Button:tick()
  if not is_usable(self) or shared.taken_frame == game.frame and not ui.top_menu() then
    self.is_held = false
    return
  end
  local area, pressed = area_of(self), self.keys and self.keys[1] and input.pressed(unpack(self.keys))
  for _, deed in ipairs(shared.deeds()) do
    if deed[1] == "press" then
      self.is_held = shared.contains(area, deed.x, deed.y)
    elseif deed[1] == "release" then
      pressed = pressed or self.is_held and shared.contains(area, deed.x, deed.y)
      self.is_held = false
    end
  end
  if pressed and self.on_press then self:on_press() end
end

function Button:draw()
  local area, style = area_of(self)
  local lit = self:is_hovered()
  if self.is_held then area.y = area.y + 1 end
  gfx.push("all")
  shared.use_font(style)
  shared.fill(area, lit and style.accent or style.item, style)
  shared.write(self.text, area, "center", self.disabled and style.dim or lit and style.on_accent or style.text, style)
  gfx.pop()
end
