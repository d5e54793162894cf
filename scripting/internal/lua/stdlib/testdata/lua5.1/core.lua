function body(...) return coroutine.yield(...) end

each [[
select(); select("#"); select("#", nil, nil); select(2, 1, 2, 3); select(-1, 1, 2); select(0); select(-3, 1); select(5, 1); select("2", 1, 2)
unpack(); unpack({1, 2}); unpack({1, 2}, 2); unpack({1, 2}, -1, 3); unpack({}, 3, 1); unpack({}, 1, 1e8)
next(); next({}); next({5}); next({5}, 1); pairs(); pairs(1); ipairs(); select(3, ipairs({})); select(3, pairs({}))
pcall(); pcall(nil); pcall(error); pcall(error, "x", 0); pcall(error, {}); error("x"); error("x", 0); error(1); error(nil); error()
xpcall(error); xpcall(function() error("x") end, string.upper); xpcall(function() return 1, 2 end, error); xpcall(error, function() end)
getfenv() == _G; getfenv(0) == _G; getfenv(print) == _G; getfenv(-1); getfenv(99); setfenv(print, {}); setfenv(body); setfenv(99, {})
setfenv(function() return x end, {x = 4})()
(pcall(coroutine.create, 1)); coroutine.resume(); coroutine.status(1); coroutine.running(); coroutine.wrap(body)(1, 2)
coroutine.status(coroutine.create(body)); coroutine.resume(coroutine.create(function() error({}) end))
type(newproxy()); getmetatable(newproxy()); getmetatable(newproxy(true)); newproxy(1)
debug.getmetatable(setmetatable({}, {__metatable = 1})); debug.getinfo(1, "l").currentline; debug.getinfo(1, "S").short_src; debug.getinfo(99)
debug.traceback({}); debug.traceback("m"):match("^m\nstack traceback:")
]]

-- Each type but tables and userdata has one metatable for all its values.
debug.setmetatable(0, { __index = math, __len = math.floor })
debug.setmetatable(nil, { __add = function(a, b) return b end, __call = function() return "called" end })
debug.setmetatable(print, { __mul = function(f, g) return function(x) return f(g(x)) end end })
local nothing
show((-2.5):abs(), #3.5, nothing + 1, nothing(), (math.abs * math.floor)(-1.5), getmetatable(1).__index == math, getmetatable(true))
for _, sample in pairs { 0, print } do debug.setmetatable(sample, nil) end
debug.setmetatable(nil, nil)
show(getmetatable(1), string.gfind == string.gmatch)
