local probe = require("probe")
local show, try, d = probe.show, probe.try, love.data
local function hex(text) return d.encode("string", "hex", text) end

local text = ("The quick brown fox. "):rep(10)
show(d.encode("string", "base64", text:sub(1, 40), 16), d.encode("string", "base64", "ab"), hex("\0\255"))
show(d.decode("string", "base64", "\n YWJj\r\nZA=="), d.decode("data", "hex", "0x4142"):getString())
for _, name in ipairs({ "sha1", "sha224", "sha256", "sha384", "sha512" }) do show(hex(d.hash(name, text))) end
for _, format in ipairs({ "lz4", "zlib", "gzip", "deflate" }) do
  local packed = d.compress("data", format, text)
  show(packed, packed:getFormat(), packed:getSize() < #text, d.decompress("string", packed) == text)
  show(d.decompress("data", format, d.compress("string", format, text, 9)):getSize())
  try(d.decompress, "string", format, "\9\0\0\0 not packed")
end
love.setDeprecationOutput(false)
local old = love.math.compress(text)
show(old:getFormat(), love.math.decompress(old) == text, love.math.decompress(love.math.compress(text, "gzip", 1):getString(), "gzip") == text)
show(d.decompress("string", "lz4", "\31\0\0\0\31\97\1\0\6\80aaaab"))

local bytes = d.newByteData("abcdef")
show(bytes, bytes:typeOf("Data"), d.newByteData(3):getString(), d.newByteData(bytes, 1, 2):getString(), bytes:clone():getSize())
show(d.newDataView(bytes, 2, 3):getString())
try(d.encode, "text", "hex", "a")

for _, case in ipairs({
  { "<bhi3l", -1, -2, -70000, 2 ^ 40 }, { ">BHI3", 255, 513, 70000 }, { "!4 b i4 Xi8 x d", 1, 2, 0.5 }, { ">fn", 1.5, -0.1 },
  { "s1 z c5", "abc", "de", "fg" }, { "i16", -3 },
}) do
  local packed = d.pack("string", unpack(case))
  show(hex(packed), d.unpack(case[1], packed))
end
show(d.getPackedSize("!8 b d c3"), d.unpack("B", "abc", -1))
try(d.pack, "string", "b", 200)
try(d.pack, "string", "y")
try(d.unpack, "i4", "ab")
try(d.getPackedSize, "z")
love.event.quit()
