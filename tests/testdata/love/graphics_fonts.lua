local probe = require("probe")
local show, try, g = probe.show, probe.try, love.graphics

local pangram = "The quick brown fox jumps over the lazy dog, AVATAR To 0123456789 é"
for _, size in ipairs { 8, 10, 11, 12, 13, 14, 16, 18, 20, 24, 32, 48, 100 } do
  local font = g.newFont(size)
  show(size, font:getHeight(), font:getAscent(), font:getDescent(), font:getBaseline(), font:getWidth(pangram))
  show(g.newFont(size, "none"):getWidth(pangram), font:getKerning("A", "V"), font:getKerning(84, 111), font:getWidth("a\tb\r\nc"))
end

local font = g.newFont()
show(font:getHeight(), font:getLineHeight(), font:getDPIScale(), font:getFilter())
for _, case in ipairs {
  { "ab ab  ab   ", 30 }, { "abcdefghijklmnop qr", 30 }, { "  ab\n\ncd\n", 100 }, { "", 10 }, { "abc", 1 }, { "a b c", 0 },
  { "ab       cd", 20 }, { "ab\tcd ef\r\ngh", 40 }, { "a bcdefghij", 30 }, { "ab cd ", 15 }, { "ab \ncd", 15 }, { " abcdefgh", 30 },
  { pangram, 100 }, { { { 1, 0, 0 }, "one two ", { 0, 1, 0 }, "three" }, 50 }, { 12345, 20 },
} do
  show(font:getWrap(case[1], case[2]))
end
show(font:hasGlyphs("abc", 233), font:hasGlyphs("\228\184\128"), font:hasGlyphs(""), font:getWidth(""), font:getWidth(12))
try(font.getWidth, font, "\255") try(font.getWidth, font) try(font.getWidth, font, "a\195") try(g.newFont, 0) try(g.newFont, 12, "x")
try(g.newFont, "nothing.ttf") show((pcall(g.newFont, "probe.lua", 12))) show(g.newFont(12.7):getHeight())

local strip = love.image.newImageData(12, 5)
strip:mapPixel(function(x) if x == 0 or x == 4 or x == 10 or x == 11 then return 1, 0, 1, 1 end return 1, 1, 1, 1 end)
local cut = g.newImageFont(strip, "a bc", 2)
show(cut:getHeight(), cut:getAscent(), cut:getDescent(), cut:getBaseline(), cut:getFilter())
show(cut:getWidth("a"), cut:getWidth(" "), cut:getWidth("b"), cut:getWidth("y"), cut:getWidth("\t"), cut:hasGlyphs("a"), cut:hasGlyphs("b"))
cut:setFallbacks(g.newImageFont(strip, "xz")) show(cut:getWidth("z"), cut:hasGlyphs("z")) try(cut.setFallbacks, cut, font)

strip:encode("png", "strip.png")
love.filesystem.write("strip.fnt", [[
info face="strip" size=5 unicode=1
common lineHeight=7 base=5 pages=1
page id=0 file="strip.png"
chars count=2
char id=97 x=1 y=0 width=3 height=5 xoffset=0 yoffset=1 xadvance=4 page=0
char id=98 x=5 y=0 width=5 height=5 xoffset=1 yoffset=0 xadvance=7 page=0
kerning first=97 second=98 amount=-1
]])
local described = g.newFont("strip.fnt")
show(described:getHeight(), described:getAscent(), described:getDescent(), described:getBaseline(), described:getWidth("abab"))

local text = g.newText(font, "one\ntwo three")
show(text:getDimensions()) show(text:getFont() == font, text:add("four", 10, 10), text:getWidth(), text:getWidth(1), text:getHeight(9))
show(text:addf(pangram, 100, "center", 0, 0)) show(text:getDimensions())
font:setLineHeight(1.3)
text:setf("one two three ", 50, "justify") show(text:getDimensions()) text:set("a\nb\nc") show(text:getDimensions())
text:set("trailing\n") show(text:getDimensions()) text:setf("trailing\n", 99, "left") show(text:getDimensions())
text:set("") show(text:getDimensions()) text:set({ { 1, 0, 0 }, "red " }) show(text:getDimensions())
text:setFont(cut) show(text:getDimensions()) text:clear() show(text:getDimensions()) show(text:add("a"))

local rasterizer = love.font.newRasterizer(20)
show(rasterizer:getHeight(), rasterizer:getAscent(), rasterizer:getDescent(), rasterizer:getLineHeight(), rasterizer:hasGlyphs("a"))
show(g.newFont(rasterizer):getWidth(pangram))
local glyph = rasterizer:getGlyphData("W")
show(glyph:getAdvance(), glyph:getGlyph(), glyph:getGlyphString(), glyph:getFormat(), glyph:getSize() == 2 * glyph:getWidth() * glyph:getHeight())
local stripped = love.font.newImageRasterizer(strip, "ab", 1)
glyph = love.font.newGlyphData(stripped, 98)
show(stripped:getGlyphCount(), stripped:getHeight(), stripped:getLineHeight(), glyph:getAdvance(), glyph:getFormat(), glyph:getDimensions())
show(glyph:getBearing()) show(glyph:getBoundingBox())

love.event.quit()
