-- A line of text to type into. With a gamepad it is spelt a letter at a time, as in an arcade.
local _, shared = ...

local Field = shared.define_item("field", {
  value = "string", placeholder = "string", max_length = "number", allow = "string",
  on_change = "function", on_submit = "function",
})
Field.value, Field.placeholder, Field.max_length, Field.allow = "", "", 32, "."

local CHARACTER = "[^\128-\191][\128-\191]*"
local ARCADE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "

local function characters_of(text)
  local list = {}
  for character in string.gmatch(text, CHARACTER) do list[#list + 1] = character end
  return list
end

--- Returns the characters, and how many of them are before the caret. A script may have set the value.
function Field:state()
  local characters = characters_of(self.value)
  if self.caret_in ~= self.value then self.caret = #characters end
  return characters, self.caret
end

function Field:change(menu, characters, caret)
  local value = table.concat(characters)
  self.caret, self.caret_in, self.touched = math.max(0, math.min(#characters, caret)), value, game.time
  self:set(menu, value)
end

function Field:allows(character) return not string.find(character, "%c") and string.find(character, self.allow) end

function Field:type(menu, text)
  local characters, caret = self:state()
  for character in string.gmatch(text, CHARACTER) do
    if #characters < self.max_length and self:allows(character) then
      caret = caret + 1
      table.insert(characters, caret, character)
    end
  end
  self.spelling = false
  self:change(menu, characters, caret)
end

function Field:accept(menu)
  self.spelling = false
  if self.on_submit then self.on_submit(menu, self.value) else menu:move_focus(1) end
end

--- Returns the next letter of the arcade's that is allowed, or with no letter the first.
function Field:letter_after(letter, by)
  local at = letter and string.find(ARCADE, string.upper(letter), 1, true) or 0
  for _ = 1, #ARCADE do
    at = (at + by - 1) % #ARCADE + 1
    local upper = string.sub(ARCADE, at, at)
    if self:allows(upper) then return upper end
    if self:allows(string.lower(upper)) then return string.lower(upper) end
  end
end

function Field:spell(menu, meaning)
  local characters = characters_of(self.value)
  if not self.spelling then
    if meaning ~= "accept" then return false end
    self.spelling, meaning = true, #characters == 0 and "right" or nil
  end
  if meaning == "accept" then
    self:accept(menu)
    return true
  elseif meaning == "back" then
    self.spelling = false
  elseif meaning == "left" then
    characters[#characters] = nil
  elseif meaning == "right" and #characters < self.max_length then
    characters[#characters + 1] = self:letter_after(nil, 1)
  elseif (meaning == "up" or meaning == "down") and #characters > 0 then
    characters[#characters] = self:letter_after(characters[#characters], meaning == "up" and 1 or -1)
  end
  self:change(menu, characters, #characters)
  return true
end

--- Returns whether the field has taken the key.
function Field:take_key(menu, deed)
  if deed.on_pad then return self:spell(menu, deed.meaning) end
  local key, characters, caret = deed.key, self:state()
  if key == "backspace" and caret > 0 then
    table.remove(characters, caret)
    caret = caret - 1
  elseif key == "delete" and caret < #characters then
    table.remove(characters, caret + 1)
  elseif key == "left" or key == "right" then
    caret = caret + (key == "left" and -1 or 1)
  elseif key == "home" or key == "end" then
    caret = key == "home" and 0 or #characters
  else
    return key == "space" or #key == 1 -- these arrive as text, whatever else they mean to a menu
  end
  self:change(menu, characters, caret)
  return true
end

--- Puts the caret at the nearest gap between two characters, as they were last drawn.
function Field:click(menu, x)
  local characters, best = characters_of(self.value), 0
  local gaps = self.gaps or {}
  for i = 1, math.min(#gaps, #characters) do
    if math.abs(gaps[i] - x) < math.abs(gaps[best] - x) then best = i end
  end
  self:change(menu, characters, best)
end

function Field:draw(style, focused)
  local color, left, box = self:draw_box(style, focused), shared.halves(self)
  shared.write(self.text, left, "left", color, style)
  local inset = math.ceil(style.font_size / 6)
  box = { x = box.x + inset, y = box.y + inset, w = box.w - 2 * inset, h = box.h - 2 * inset }
  shared.fill(box, { style.panel[1], style.panel[2], style.panel[3] }, style)

  local characters, caret = self:state()
  local function width(from, to) return gfx.text_width(table.concat(characters, "", from, to)) end
  -- Of a long text, the part that has the caret shows.
  local room, first, last = box.w - style.padding, caret + 1, caret
  while first > 1 and width(first - 1, caret) <= room do first = first - 1 end
  while last < #characters and width(first, last + 1) <= room do last = last + 1 end
  local x, y = math.floor(box.x + style.padding / 2), math.floor(box.y + (box.h - gfx.text_height()) / 2)
  self.gaps = {}
  for i = 0, last do self.gaps[i] = i < first - 1 and -math.huge or x + width(first, i) end
  gfx.set_color(#characters == 0 and style.dim or self.disabled and style.dim or style.text)
  gfx.print(#characters == 0 and self.placeholder or table.concat(characters, "", first, last), x, y)

  gfx.set_color(style.accent)
  local thick = math.max(1, math.floor(style.font_size / 10))
  if focused and self.spelling and caret > 0 and caret >= first then
    gfx.rectangle("fill", self.gaps[caret - 1], y + gfx.text_height() - thick, self.gaps[caret] - self.gaps[caret - 1], thick)
  elseif focused and (game.time - (self.touched or 0)) % 1 < 0.6 then
    gfx.rectangle("fill", self.gaps[caret], y, thick, gfx.text_height())
  end
end
