-- Each draw callback starts afresh, whatever the last one left.
local Messy, Tidy = Actor:extend("Messy"), Actor:extend("Tidy")
function Messy:draw()
  self:destroy()
  gfx.push()
  gfx.translate(5, 5)
  gfx.set_color(1, 0, 0)
  gfx.set_font_size(40)
  error("halfway") --! script-error Messy
end
function Tidy:draw()
  self:destroy()
  print(gfx.get_font_size(), gfx.get_color())
  print(gfx.transform_point(1, 2))
  print((pcall(gfx.pop)))
end
local world = game:open(Level:extend("Field"))
world:spawn(Messy)
world:spawn(Tidy)
game:step()
--> 14	1	1	1	1
--> 1	2
--> false
print(gfx.size())
--> 960	540
assert(gfx.text_width("WWW") > gfx.text_width("iii") and gfx.text_width("") == 0)
assert(gfx.text_width("ab\nabc", 28) == 2 * gfx.text_width("abc"))
assert(gfx.text_height("a\nb") == 2 * gfx.text_height())
