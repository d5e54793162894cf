package vm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sandbox/lifetime"
)

// A host stands for an engine object.
type host struct {
	lifetime.Object
	name   string
	table  *Table
	stores []Value
}

func (o *host) Trace(t *lifetime.Tracer) { t.Hold(o.table.Node(), lifetime.PartSlot) }
func (o *host) Label() string            { return o.name }

func (o *host) Store(key, value Value) (Value, bool) {
	o.stores = append(o.stores, key)
	return value, !RawEqual(key, String("refused"))
}

func (h *harness) newObject(name string) *host {
	o := &host{name: name}
	o.table = h.NewHostedTable(o, 0)
	h.heap.Add(o, nil, lifetime.Origin{})
	return o
}

type handle struct{ *host }

func (handle) TypeName() string { return "handle" }
func (handle) IsHandle() bool   { return true }

// newTracingHarness gives scripts new(), which makes the object under test, and held(), which
// collects and says whether it is still there.
func newTracingHarness(t *testing.T) (*harness, func() *host) {
	h := newHarness(t, DefaultLimits())
	var target *host
	h.define("new", func(c *Call) int { target = h.newObject("Target"); return c.Return(target.table.Value()) })
	h.define("new_handle", func(c *Call) int {
		target = h.newObject("Target")
		return c.Return(h.NewUserdata(handle{target}, nil).Value())
	})
	h.define("held", func(c *Call) int { h.heap.Collect(); return c.Return(Bool(target.IsLive())) })
	h.define("bind", func(c *Call) int { return c.Return(h.NewFunction("bound", baseNext, c.Args(1)...).Value()) })
	h.run("wait = coroutine.yield function task(f, ...) co = coroutine.create(f) coroutine.resume(co, ...) end")
	return h, func() *host { return target }
}

// pathTo renders the references from the globals to an object, each as "via name:line".
func (h *harness) pathTo(o *host) string {
	graph := h.heap.Graph()
	reach := graph.NewReach()
	reach.From(lifetime.RootsVertex, func(_ lifetime.EdgeID, e lifetime.Edge) bool { return !e.Weak })
	v, _ := graph.Find(o)
	var steps []string
	for _, edge := range reach.PathTo(v)[1:] {
		r := graph.Describe(edge)
		step := strings.TrimSpace(string(r.Via) + " " + r.Name)
		if r.Site != nil {
			step += fmt.Sprint(":", r.Site.Line)
			if r.Site.ComputedKey {
				step += "*"
			}
			if r.Site.Caller != nil {
				step += fmt.Sprint(" from ", r.Site.Caller.Line)
			}
		}
		steps = append(steps, step)
	}
	return strings.Join(steps, ", ")
}

func TestWhatHoldsAnObject(t *testing.T) {
	const co = "global co:1, "
	for _, c := range []script{
		{"global", "\ng = new()", "global g:2"},
		{"field", "t = {}\nt.a = new()", "global t:1, field a:2"},
		{"last store", "t = {a = new()}\nt.a = t.a", "global t:1, field a:2"},
		{"computed", "t = {} local k = 'a'\nt[k] = new()", "global t:1, field a:2*"},
		{"items", "t = {\n1,\nnew(),\n3}", "global t:1, element [2]:3"},
		{"keyed item", "t = {\nb = 1,\na = new()\n}", "global t:1, field a:3"},
		{"key keeps its first store", "t = {} local o = new()\nt[o] = 1\nt[o] = 2\nrawset(t, o, 3)", "global t:1, key [Target]:2*"},
		{"rawset", "t = {}\nrawset(t, 2.5, new())", "global t:1, element [2.5]:2*"},
		{"shifted", "t = {}\ninsert(t, 1, new())\ninsert(t, 1, 0)", "global t:1, element [2]:2*"},
		{"tail call to pcall", "t = {} local function f()\nreturn pcall(rawset, t, 1, new()) end f()", "global t:1, element [1]:2*"},
		{"metatable", "t = {}\nsetmetatable(t, new())", "global t:1, metatable:2"},
		{"environment", "function f() end\nsetfenv(f, new())", "global f:1, environment:2"},
		{"declared upvalue", "local o = new()\nfunction f() return o end", "global f:2, capture o:2, upvalue o"},
		{"assigned before capture", "local o\no = new()\nfunction f() return o end", "global f:3, capture o:3, upvalue o:2"},
		{"assigned while open", "local o function f() return o end\no = new()", "global f:1, capture o:1, upvalue o:2"},
		{"assigned by a closure", "local o function f()\no = new() end f()", "global f:1, capture o:1, upvalue o:2"},
		{"assigned in an earlier turn", "for i = 1, 2 do local o = new()\nif i == 1 then o = new() end\nfunction f() return o end end", "global f:3, capture o:3, upvalue o"},
		{"Go function", "f = bind(new())", "global f:1, upvalue bound"},
		{"unstarted", "local o = new()\nco = coroutine.create(function() return o end)", "global co:2, function:2, capture o:2, upvalue o"},
		{"local read later", "task(function() local o = new()\nwait()\nprint(o) end)", co + "local o:2"},
		{"local read next turn", "task(function(o) while true do print(o)\nwait() end end, new())", co + "local o:2"},
		{"local captured later", "task(function() local o = new()\nwait() return function() return o end end)", co + "local o:2"},
		{"outer frame", "local function nap() wait() end task(function(o)\nnap() print(o) end, new())", co + "local o:2"},
		{"operand", "task(function()\nprint(new(), wait()) end)", co + "local (temporary):2"},
		{"loop state", "task(function() for _ in pairs(new() and {0, new()}) do\nwait() end end)", co + "local (temporary):2, element [2]:1"},
		{"varargs", "task(function(...)\nwait() return ... end, 1, new())", co + "local ...:2"},
		{"upvalue read later", "local o, p = new(), {} task(function() print(p)\nwait() print(o) end)", co + "function:2, capture o:1, upvalue o"},
		{"upvalue captured later", "local o = new() task(function()\nwait() return function() return o end end)", co + "function:2, capture o:1, upvalue o"},
		{"upvalue with a handle", "local o = new_handle() task(function() print(o)\nwait() end)", co + "function:2, capture o:1, upvalue o, part:1"},
		{"receiver", "task(function()\nsetmetatable({new()}, {__index = function() wait() end}):m() end)", co + "local (temporary):2, element [1]:2"},
		{"swapped", "t = {{},\nnew()}\nt[1], t[2] = t[2], t[1]", "global t:1, element [1]:2"},
		{"swapped by index", "t = {\nnew(), {}}\nlocal i, j = 1, 2 local x = t[i] t[i] = t[j] t[j] = x", "global t:1, element [2]:2"},
		{"sifted", "t = {{}, {},\nnew()}\nlocal i = 3 local x = t[i] while i > 1 do t[i] = t[i - 1] i = i - 1 end t[i] = x", "global t:1, element [1]:2"},
		{"last fills a gap", "t = {{}, {},\nnew()}\nt[1] = remove(t, 3)", "global t:1, element [1]:2"},
		{"compacted", "t = {false,\nnew()} local n = 0\nfor i, v in ipairs(t) do t[i] = nil if v then n = n + 1 t[n] = v end end", "global t:1, element [1]:2"},
		{"moved to another table", "t, u = {}, {new()}\nt[1] = u[1] u = nil", "global t:1, element [1]:2"},
		{"taken out and added again", "t = {new()} local o = remove(t, 1)\nt[#t + 1] = o", "global t:1, element [1]:2*"},
		{"handle", "task(function() local o = new_handle()\nwait() end)", co + "local o:2, part:1"},
		{"handler", "task(function()\nxpcall(wait, bind(new())) end)", co + "local (temporary):2, upvalue bound"},
		{"wrapped", "f = coroutine.wrap(function(o)\nwait() print(o) end) f(new())", "global f:1, upvalue coroutine.wrap, local o:2"},
		{"open in a lost coroutine", "task(function() local o = new()\nfunction f() return o end wait() end) co = nil", "global f:2, capture o:2, upvalue o"},
		{"ephemeron", "k = {} t = setmetatable({}, {__mode = 'k'})\nt[k] = new()", "global t:1, element [table]:2*"},
		{"key of a weak value", "t = setmetatable({}, {__mode = 'v'})\nt[new()] = 1", "global t:1, key [Target]:2*"},
	} {
		t.Run(c.name, func(t *testing.T) {
			h, target := newTracingHarness(t)
			h.run(c.source)
			if h.heap.Collect(); !target().IsLive() {
				t.Fatal("the object was collected")
			}
			if path := h.pathTo(target()); path != c.want {
				t.Errorf("got  %s\nwant %s", path, c.want)
			}
		})
	}
}

func TestWhatHoldsNothing(t *testing.T) {
	for name, source := range map[string]string{
		"removed key":           "t = {a = 1} local o = new() t[o] = 1 t[o] = nil",
		"overwritten":           "t = {a = new()} t.a = 1",
		"removed element":       "t = {1, new()} remove(t, 2)",
		"sibling's upvalue":     "local o, n = new(), 1 local function g() return o end function f() return n end",
		"weak value":            "t = setmetatable({new()}, {__mode = 'v'})",
		"weak key":              "local o = new() t = setmetatable({[o] = {o}}, {__mode = 'k'})",
		"mode set later":        "local mt = {} t = setmetatable({new()}, mt) mt.__mode = 'kv'",
		"local never read":      "task(function() local o = new() print(o) wait() print(1) end)",
		"local assigned first":  "task(function() local o = new() wait() o = 1 print(o) end)",
		"spent varargs":         "task(function(...) print(...) wait() end, new())",
		"spent upvalue":         "local o, n = new(), 1 task(function() print(o) wait() print(n) end)",
		"upvalue only assigned": "local o = new() task(function() wait() o = nil end)",
		"parameter":             "task(function(o) wait() end, new())",
		"before varargs":        "task(function(o, ...) wait() end, new(), 1)",
		"argument of pcall":     "task(function() pcall(function(o) wait() end, new()) end)",
		"argument of xpcall":    "task(function() xpcall(function(o) wait() end, print, new()) end)",
		"yielded":               "task(function() wait(new()) end)",
		"yielded in tail call":  "task(function() return wait(new()) end)",
		"resumed with":          "task(function() wait() wait() end) coroutine.resume(co, new())",
		"loop variable":         "task(function() for _, o in function() return 1, new() end do wait() end end)",
		"returned":              "task(function() return new() end)",
		"failed":                "task(function() local o = new() error(o) end)",
		"caught":                "pcall(error, new())",
		"called":                "local o = new() setmetatable({}, {__call = function() return o end})()",
	} {
		h, target := newTracingHarness(t)
		h.run(source)
		if h.heap.Collect(); target().IsLive() {
			t.Errorf("%s: held by %s", name, h.pathTo(target()))
		}
	}
}

func TestRunningStack(t *testing.T) {
	for source, want := range map[string]Value{
		"local o = new() return held()":                   True,
		"return (function(...) return held() end)(new())": True,
		"return select(2, new(), held())":                 True,
		"return held(new())":                              True,
		"return ({new(), held()})[2]":                     True,
		"local o = new() return (coroutine.wrap(held)())": True,
		"return coroutine.wrap(function(o) return coroutine.wrap(held)() end)(nil, new()) or 1":     True,
		"return coroutine.wrap(function() local o = new() return coroutine.wrap(held)() end)()":     True,
		"return select(2, new(), setmetatable({}, {__index = held}).x)":                             True,
		"local h for _ in function() h = held() end, new() do end return h":                         True,
		"do local o = new() end return held()":                                                      False,
		"print(1, 2, 3, new()) return held()":                                                       False,
		"local t = setmetatable({}, {__index = held}) do local a, o = 1, new() end return t.x":      False,
		"local t = setmetatable({}, {__index = held}) do local o = new() end return t.x":            False,
		"for _, o in ipairs{new()} do end return held()":                                            False,
		"local function f() return held() end return (function() local o = new() return f() end)()": False,
	} {
		h, _ := newTracingHarness(t)
		if got := h.run(source)[0]; got != want {
			t.Errorf("%s: held() is %v", source, got)
		}
	}
}

func TestCollectedLocalIsNotHeldAgain(t *testing.T) {
	h, target := newTracingHarness(t)
	h.define("check", func(*Call) int {
		if _, found := h.heap.Graph().Find(target()); found {
			t.Error("a collected object is on the running stack")
		}
		return 0
	})
	h.run("task(function() local o = new() wait() check() end) collect() print(coroutine.resume(co))")
	if h.printed() != "true" {
		t.Error(h.printed())
	}
}

func TestRunningCoroutineIsOnlyOnTheStack(t *testing.T) {
	h, target := newTracingHarness(t)
	h.define("blamed", func(c *Call) int {
		graph := h.heap.Graph()
		v, _ := graph.Find(target())
		return c.Return(Bool(slices.Contains(graph.NewReach().From(lifetime.RootsVertex, func(lifetime.EdgeID, lifetime.Edge) bool { return true }), v)))
	})
	h.run("task(function() local o = new() print(blamed()) wait() return o end) print(blamed())")
	if h.printed() != "false\ntrue" {
		t.Error(h.printed())
	}
}

func TestLibraryAndHelperSites(t *testing.T) {
	h, target := newTracingHarness(t)
	h.SetByEngine(h.globals, String("lib"), h.loadAs(Source{File: "lib.lua", Library: true}, h.globals, "\n\n\nt.a = {...}"))
	h.SetByEngine(h.globals, String("helper"), h.LoadCompiledHelper(CompileHelper("helper", "\n\n\nt.a = {...}"), h.globals).Value())
	for source, want := range map[string]string{
		"t = {}\nlib(new())":                              "global t:1, field a:4 from 2, element [1]:4 from 2",
		"t = {} lib(1) lib(2)\n\nlib(new())":              "global t:1, field a:4 from 3, element [1]:4 from 3",
		"t = {} lib(1) f = coroutine.wrap(lib)\nf(new())": "global t:1, field a:4 from 2, element [1]:4 from 2",
		"t = {}\nhelper(new())":                           "global t:1, field a:2, element [1]:2",
	} {
		if h.run(source); h.pathTo(target()) != want {
			t.Errorf("%s: %s", source, h.pathTo(target()))
		}
	}
}

func TestWeakEntriesGoDuringPairs(t *testing.T) {
	runScripts(t, []script{{"keys and values", `
		local keep, n = {}, 0
		local t = setmetatable({{}, 'text', {}, a = {}, b = keep, [{}] = 1, [keep] = 2}, {__mode = 'kv'})
		for i = 1, 50 do t[{}] = i end
		for k, v in pairs(t) do n = n + 1 if v == 'text' then collect() end end
		print(n, t[1], t[2], t.a, t.b == keep, t[keep])`, "4 nil text nil true 2"}})
}

// TestBarrier moves the only references about while a collection marks a few at a time.
func TestBarrier(t *testing.T) {
	for slice := 1; slice < 40; slice += 3 {
		h := newHarness(t, DefaultLimits())
		h.heap.Verify = func(missed lifetime.Node) { t.Fatalf("slices of %d missed %+v", slice, missed.Identify()) }
		h.define("slice", func(*Call) int { h.heap.Step(slice); return 0 })
		h.run(`
			local seed = 1
			local function random(n) seed = seed * 16807 % 2147483647 return seed % n + 1 end
			local function upvalue() local v return function(new) local old = v v = new return old end end
			local function field(t, k) return function(new) local old = t[k] t[k] = new return old end end
			local list, set, count, owner, scoped = {}, {}, 0, {}, function() end
			for i = 1, 30 do list[i], set[-i] = {}, {} end
			setfenv(scoped, {})
			places = {
				upvalue(), field({}, 'a'), field({}, 1), field(_G, 'g'),
				coroutine.wrap(function(v) local old while true do old, v = v, coroutine.yield(old) end end),
				coroutine.wrap(function(new)
					local v function peek() return v end
					while true do local old = v v = new new = coroutine.yield(old) end
				end),
				function(new) local old = debug.getmetatable(owner) setmetatable(owner, new) return old end,
				function(new) local old = getfenv(scoped) setfenv(scoped, new) return old end,
				function(new) insert(list, random(#list), new) return remove(list, random(#list)) end,
				function(new) count = count + 1 set[count] = new local k, old = next(set) set[k] = nil return old end,
				function(new) local old = next(owner) if old then owner[old] = nil end owner[new] = true return old end,
			}
			local hand
			for i = 1, 5000 do hand = places[random(#places)](hand or {{}}) slice() end`)
		if h.heap.Stats().Collections < 2 {
			t.Errorf("slices of %d finished %d collections", slice, h.heap.Stats().Collections)
		}
	}
}
