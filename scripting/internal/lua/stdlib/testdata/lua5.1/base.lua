function reader(...)
  local pieces = { ... }
  return function() return table.remove(pieces, 1) end
end
function with(metatable) return setmetatable({}, metatable) end

each [[
assert(); assert(1, 2, nil); assert(false); assert(nil, "why"); assert(false, 7); assert(false, "%d")
type(); type(nil); type(type); type(io.stdout); _VERSION; _G._G == _G
rawequal(1); rawequal(1, 1); rawequal({}, {}); rawequal("a", "a"); rawequal(0/0, 0/0); rawequal(0, -0)
rawget(1, 1); rawget({}); rawget({5}, 1); rawget({}, nil); rawget(with{__index = {1}}, 1)
rawset({}, 1); unplaced(rawset, {}, nil, 1); unplaced(rawset, {}, 0/0, 1); rawset(with{__newindex = error}, 1, 2)[1]
getmetatable(); getmetatable(1); getmetatable({}); getmetatable(with{__metatable = false}); getmetatable("").__index == string
setmetatable({}); setmetatable({}, 1); setmetatable(1, {}); setmetatable(with{__metatable = 1}, {}); getmetatable(setmetatable(with{}, nil))
tostring(); tostring(nil); tostring(-0.5); tostring(with{__tostring = function() return 5 end}); tostring(with{__tostring = function() end})
tonumber(); tonumber(nil); tonumber({}); tonumber(""); tonumber(" 0x1F "); tonumber("1e"); tonumber("5."); tonumber(".5"); tonumber("1 2")
tonumber("-0x10"); tonumber("1e999"); tonumber("+1"); tonumber("1e1", 10); tonumber("0x"); tonumber("0x.8p1")
tonumber("z", 36); tonumber("Ff", 16); tonumber("0xff", 16); tonumber("2", 2); tonumber(" 11 ", 2); tonumber(11, 2)
tonumber("", 2); tonumber("1", 1); tonumber("1", 37); tonumber({}, 2); tonumber(("f"):rep(20), 16); tonumber(("f"):rep(20) .. "g", 16)
loadstring("return ...")(1, 2); loadstring("return _G")() == _G; pcall(loadstring("error('x')")); loadstring("")()
pcall(loadstring("error('x')", "@a.lua")); pcall(loadstring("\nerror('x')")); pcall(loadstring("error('x') --" .. ("-"):rep(90)))
loadstring("x ="); loadstring("x =", "name"); loadstring("return 1 +* 2", "=a")
load(reader("return ", 4, "2"))(); load(reader("return 1", "", "+"))(); load(reader({})); load(reader("x ="))
load(function() error("broken", 0) end)
collectgarbage(); collectgarbage("x"); collectgarbage("stop"); collectgarbage("restart"); collectgarbage("count") > 0; type(gcinfo())
collectgarbage("setpause", 100); collectgarbage("setpause", 200); collectgarbage("setstepmul", 200)
print(1, nil, "a", with{__tostring = function() return "b" end}); print(); print(with{__tostring = function() end})
io.write(1.5, "a"); io.write({}); io.stdout:write("a", 2); io.stdout.write(1); io.type(io.stdout); io.type(1); io.stdout:flush()
]]

local original = tostring
tostring = function(value) return "<" .. original(value) .. ">" end
print(1, 2)
tostring = original
