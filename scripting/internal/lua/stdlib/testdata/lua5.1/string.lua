each [[
string.len(); string.len(12); ("a\0b"):len(); ("aZ\200{"):upper(); ("Az\200["):lower(); ("ab\200"):reverse(); (""):reverse()
("ab"):rep(); ("ab"):rep(0); ("ab"):rep(-1); ("ab"):rep(2.9); (""):rep(1e6); ("ab"):rep("2"); ("ab"):rep({}); ("ab"):sub()
string.char(); string.char(0, 97, 255); string.char(256); string.char(97, -1); string.char("x"); ("a"):rep(9000):byte(1, -1)
("a").x; ("a")[1]; ("a"):nothing(); ("a"):find(); ("a"):gsub("a"); ("a"):gsub("a", true); ("a"):gsub("a", {a = {}}); ("a"):gsub("a", "%")
("a\0b"):find("\0b"); ("a.b"):find(".", 1, true); ("abc"):gsub("%w", "%0%%", 2); ("abc"):gsub("()b", "%1"); ("a"):gsub("a", "b", -1)
("abc"):gsub("b", setmetatable({}, {__index = function(_, k) return k:upper() end})); string.gfind("a", "a")()
("ab"):gsub(".", function(c) return (("xy"):gsub(".", c .. "%0")) end)
]]

for first = -5, 5 do
  show(("abc"):byte(first))
  show(("abc"):find("", first))
  show(("abc"):match("().?", first))
  for last = -5, 5 do show(("abc"):sub(first, last), ("abc"):byte(first, last)) end
end

function string.trim(s) return s:match("^%s*(.-)%s*$") end
local metatable = getmetatable("")
metatable.__mod = string.format
metatable.__call = string.sub
show((" a "):trim(), "%02d" % 7, ("abc")(2), "7" % 4, "2" * setmetatable({}, { __mul = function() return "mine" end }))
metatable.__index = function(s, key) return string[key] or string.sub(s, key, key) end
show(("abc")[2], ("abc"):upper(), (pcall(function() return "a" + 1 end)))

show(debug.sethook(), debug.setmetatable("", nil), getmetatable(""), (pcall(function() return ("a"):upper() end)))
show(debug.setmetatable("", metatable), ("a"):upper(), debug.setmetatable(setmetatable({}, { __metatable = 1 }), nil))
