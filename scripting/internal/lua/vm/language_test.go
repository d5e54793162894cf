package vm

import "testing"

func TestUpvaluesSurviveErrors(t *testing.T) {
	const counter = "local n = 0 local function inc() n = n + 1 end "
	runScripts(t, []script{
		{"pcall", counter + "pcall(error) inc() print(n)", "1"},
		{"xpcall", counter + "xpcall(error, inc) inc() print(n)", "2"},
		{"callback", counter + "callback(error) inc() print(n)", "1"},
		{"overflow", counter + "local function r() return 1 + r() end pcall(r) inc() print(n)", "1"},
		{"failed frames are closed", `local f pcall(function() local x = 1 f = function() return x end error() end)
			local a, b, c, d, e = 5, 6, 7, 8, 9 print(f())`, "1"},
		{"failed coroutine", `local f coroutine.resume(coroutine.create(function()
			local x = 1 f = function() x = x + 1 return x end error() end)) print(f(), f())`, "2 3"},
		{"each turn has its own", "local t = {} for i = 1, 3 do t[i] = function() return i end end print(t[1](), t[3]())", "1 3"},
		{"tail call closes", "local function id(f) local a, b = 7, 8 return f() end local function g(x) return id(function() return x end) end print(g(1))", "1"},
	})
}

func TestProtectedCalls(t *testing.T) {
	runScripts(t, []script{
		{"results", "print(pcall(function(...) return ... end, 1, nil, 3))", "true 1 nil 3"},
		{"error value", "local e = {} print(select(2, pcall(error, e)) == e, pcall(error))", "true false nil"},
		{"padded", "local a, b, c = pcall(error, 'x') print(a, b, c)", "false x nil"},
		{"not callable", "print(pcall(1))", "false attempt to call a number value"},
		{"no argument", "print(pcall(function() pcall() end))", "false t.lua:1: bad argument #1 to 'pcall' (value expected)"},
		{"nested", "print(pcall(pcall, error, 'x'))", "true false x"},
		{"called from Go", "print(gocall(pcall, error, 'x'))", "false x"},
		{"through Go", "print(pcall(gocall, gocall, error, 'x'))", "false x"},
		{"inside a metamethod", "print(setmetatable({}, {__index = function() return (pcall(error)) end}).x)", "false"},
		{"handler sees the stack", "print(xpcall(function()\nerror('x')\nend, debug.traceback))",
			"false t.lua:2: x\nstack traceback:\n\tt.lua:2: in a function\n\tt.lua:1: in main chunk"},
		{"handler fails", "print(xpcall(error, error))", "false error in error handling"},
		{"handler after overflow", "local function r() return 1 + r() end print(xpcall(r, function() return type(1) end))", "false number"},
		{"handler with its own pcall", "print(xpcall(function() gocall(error) end, function() return (select(2, pcall(error, 'in'))) end))", "false in"},
	})
}

func TestCoroutines(t *testing.T) {
	runScripts(t, []script{
		{"yield across pcall", `local f = coroutine.wrap(function()
				print(pcall(function() print(coroutine.yield(1)) error('x', 0) end))
				print(xpcall(function() return coroutine.yield(2) end, print)) return 3 end)
			print(f()) print(f('a')) print(f('b'))`, "1\na\nfalse x\n2\ntrue b\n3"},
		{"few values", "local f = coroutine.wrap(function() local a, b = coroutine.yield() print(a, b) end) f() f(1)", "1 nil"},
		{"yield in a tail call", "local f = coroutine.wrap(function() return coroutine.yield(1) end) print(f()) print(f(2, 3))", "1\n2 3"},
		{"yield as the body", "local f = coroutine.wrap(coroutine.yield) print(f(1)) print(f(2)) print(pcall(f))", "1\n2\nfalse cannot resume dead coroutine"},
		{"pcall as the body", "local f = coroutine.wrap(pcall) f(function() coroutine.yield() error('x', 0) end) print(f())", "false x"},
		{"yield across __call", "print(coroutine.wrap(function() setmetatable({}, {__call = function(_, x) coroutine.yield(x) end})(4) end)())", "4"},
		{"yield in each kind of metamethod", `local mt = {}
			for _, event in ipairs{'index', 'newindex', 'add', 'unm', 'concat', 'eq', 'lt'} do
				mt['__' .. event] = function() return coroutine.yield(event) end
			end
			local a, b = setmetatable({}, mt), setmetatable({}, mt)
			local f = coroutine.wrap(function()
				a.x = 1
				print(a.x, 1 + a, -a, '<' .. a .. b .. '>', a == b, a < b, a <= b)
			end)
			local events, event = '', f()
			while event do events = events .. event .. ' ' event = f(#event) end
			print(events)`, "5 3 3 <6 true true false\nnewindex index add unm concat concat eq lt lt"},
		{"yield as the metamethod itself", `local f = coroutine.wrap(function() return setmetatable({}, {__index = coroutine.yield}).hp + 1 end)
			print((select(2, f()))) print(f(2))`, "hp\n3"},
		{"yield in an iterator", `local f = coroutine.wrap(function() for a, b in function(_, last) return coroutine.yield(last) end do print(a, b) end return 'end' end)
			print(f()) print(f(1, 2)) print(f())`, "nil\n1 2\n1\nend"},
		{"yield across a Go function", "print(coroutine.wrap(function() return pcall(gocall, function() coroutine.yield() end) end)())",
			"false t.lua:1: attempt to yield across C-call boundary"},
		{"yield after a caught error in Go", "print(coroutine.wrap(function() pcall(gocall, error) coroutine.yield(1) end)())", "1"},
		{"yield outside", "print(pcall(coroutine.yield))", "false attempt to yield from outside a coroutine"},
		{"resume cycle", `local a a = coroutine.create(function()
			coroutine.wrap(function() print(coroutine.status(a), coroutine.resume(a)) end)() print(coroutine.resume(a)) end)
			coroutine.resume(a) print(coroutine.status(a), coroutine.running())`,
			"normal false cannot resume normal coroutine\nfalse cannot resume running coroutine\ndead nil"},
		{"wrap adds its caller's position", "local f = coroutine.wrap(function() error('x') end)\nprint(pcall(function() f() end))", "false t.lua:2: t.lua:1: x"},
		{"deep", `local function r(n) if n == 0 then return coroutine.yield() end return 1 + r(n - 1) end
			local f = coroutine.wrap(r) f(3000) print(f(1))`, "3001"},
	})
}

func TestNumbersAndStrings(t *testing.T) {
	runScripts(t, []script{
		{"number to string", "print(0.1 + 0.2, 1e15, 1e14, 1e14 - 1, 2^53, 1e-5, 1/0, -1/0, 1/3 .. '')",
			"0.3 1e+15 1e+14 99999999999999 9.007199254741e+15 1e-05 inf -inf 0.33333333333333"},
		{"string to number", "print('010' + 0, ' 0x10 ' * 1, '1e1' - 0, -'2', (pcall(function() return '1_0' + 0 end)))", "10 16 10 -2 false"},
		{"remainder", "local a, b = 5, -3 print(a % b, -a % 3, 5.5 % 2, a % 0)", "-1 1 1.5 nan"},
		{"loop bounds", "for i = '1', '2' do print(i) end", "1\n2"},
		{"concatenation", "local t = setmetatable({}, {__concat = function(a, b) return type(a) .. type(b) end}) print(1 .. 2 .. t .. 3 .. 4)", "12tablestring"},
		{"addresses", "local t = {} print(t, print, t)", "table: 0x00000001 function: 0x00000002 table: 0x00000001"},
	})
}

func TestMetamethods(t *testing.T) {
	runScripts(t, []script{
		{"comparison", `local mt = {__eq = function() return 1 end, __lt = function(a, b) return a[1] < b[1] end}
			local a, b = setmetatable({1}, mt), setmetatable({2}, mt) print(a == b, a == {}, a < b, a <= b, a >= b)`, "true false true true false"},
		{"arithmetic", "local t = setmetatable({}, {__sub = function(a) return type(a) end, __unm = function() return 1 end}) print(t - 1, '1' - t, -t)", "table string 1"},
		{"length", "local p = newproxy(true) debug.getmetatable(p).__len = function() return 7 end print(#p, #setmetatable({1}, debug.getmetatable(p)))", "7 1"},
		{"call", "local t = setmetatable({}, {__call = function(_, ...) return ... end}) local function f() return t(1, 2) end print(t(3), gocall(t, 4), f())", "3 4 1 2"},
		{"newindex", "local u = {} local t = setmetatable({a = 1}, {__newindex = u}) t.a, t.b = 2, 3 print(t.a, t.b, u.b)", "2 nil 3"},
		{"index loop", "local t = {} setmetatable(t, {__index = t}) print(pcall(function() return t.x end))", "false t.lua:1: loop in gettable"},
		{"endless tail calls take no stack", "local function f(n) if n > 0 then return f(n - 1) end return n end print(f(20000))", "0"},
	})
}
