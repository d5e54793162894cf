-- What LuaJIT adds to Lua 5.1, or does otherwise.
table.new, table.clear = table.new or require("table.new"), table.clear or require("table.clear")
named = setmetatable({}, { __tostring = function() return "orc" end })

each [[
("%s %s %s"):format(nil, true, named); ("%5s|%-7s|%.2s"):format(nil, false, named); ("%s"):format(1e100)
("%q"):format("a\0b\r\n\t1\0012\127\200\\\""); ("%q"):format(12); ("%q"):format("")
("%a %A %.2a %10a"):format(1, 255.5, 1 / 3, 0); ("%a"):format(-0.1); ("%F %i"):format(1.5, 7); ("%p %p"):format(nil, 1)
("%d %d"):format(3.7, -3.7); ("%x %X %o"):format(-1, 255, 8); ("%5c|"):format(65); ("%.14g %g"):format(0.1, 1e20)
("ab"):rep(3, "-"); ("ab"):rep(1, "-"); ("ab"):rep(0, "-"); (""):rep(3, ","); ("x"):rep(2, 1); ("x"):rep(-1)
("a b\t~"):gsub("%g", "x"); ("a b\t~"):gsub("%G", "x"); ("a b"):match("[%g]+")
0b101, 0B11, 0x1p-2, 0xA.8, 0x.8p1, 0x10; tonumber("0b101"), tonumber(" -0b11 "), tonumber("0b2"), tonumber("0b"); "0b11" + 1
load("return 1 + 1")(); load("return ...", "name")(1, 2); load("return hp", "c", "t", { hp = 5 })(); load("return 1", "c", "b")
load("return 1", "c", "bt")(); loadstring("return hp", nil, nil, { hp = 6 })(); load("x =", "=file"); load("x =", "@file.lua")
debug.getinfo(load("return 1", "rules")).source; debug.getinfo(load("return 1")).source; debug.getinfo(load("", "=a")).source
debug.getinfo(load("", "@a.lua")).source; debug.getinfo(load("", "@a.lua")).short_src; debug.getinfo(load("", "rules")).short_src
debug.getinfo(function(a, b, ...) end, "u").nparams; debug.getinfo(function(...) end).isvararg; debug.getinfo(function() end).isvararg
unpack(table.move({ 1, 2, 3 }, 1, 3, 2)); unpack(table.move({ 1, 2, 3 }, 2, 3, 1)); unpack(table.move({ 1, 2, 3 }, 1, 0, 5))
unpack(table.move({ 1, 2, 3 }, 1, 3, 2, { 9 })); unpack(table.move({ 1, 2, 3 }, 2, 4, 1)); table.move({ 1 }, 1, 1, -1)[-1]
(function(arg, ...) return arg end)(1, 2); xpcall(function(...) return ... end, error, 1, 2); coroutine.isyieldable()
select(2, pcall(assert, false, named)) == named; pcall(assert, false, "plain"); pcall(assert, nil)
pcall(function() assert(false, "in a function") end); pcall(function() assert(false) end); pcall(function() assert(false, 12) end)
tonumber("-ff", 16); collectgarbage("isrunning"); math.log(8, 2); math.fmod(-7, 3); math.max(1, 2.5); math.floor(-0.5); tostring(2 ^ 53); tostring(1e15); tostring(-1 / 0)
]]

local pieces = { "return ", "name" }
show(load(function() return table.remove(pieces, 1) end, "pieces", "t", { name = "given" })())

local asking = coroutine.wrap(function() return tostring(setmetatable({}, { __tostring = function() return coroutine.yield(1) end })) end)
show(asking(), asking("answer"))

local größe = 3
show(größe)

do
  local arg = "outer"
  show((function(...) return arg end)(1))
end

local t = table.new(4, 4)
show(next(t), #t)
t[1], t[2], t.a = 1, 2, 3
table.clear(t)
show(next(t), #t)
t.b, t[1] = 1, 2
show(t.b, t[1], t.a, #t)
