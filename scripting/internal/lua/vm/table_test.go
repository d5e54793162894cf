package vm

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sandbox/lifetime"
)

func TestTables(t *testing.T) {
	const show = "local function show(t) local s = '' for k, v in pairs(t) do s = s .. k .. '=' .. v .. ';' end print(s) end "
	runScripts(t, []script{
		{"order", show + "local t = {z = 1, a = 2, 'x'} t.m = 3 t[2] = 'y' show(t)", "1=x;2=y;z=1;a=2;m=3;"},
		{"holes", "print(#{1, nil, 3}, #{nil, nil}, #{unpack({1, nil, 3}, 1, 3)}, #{[2] = 2, 1})", "3 0 3 2"},
		{"item wins over its key", show + "show{[1] = 'a', [3] = 'c', 'b'}", "1=b;3=c;"},
		{"filled backwards", "local t = {} for i = 100, 1, -1 do t[i] = i end print(#t)", "100"},
		{"zeros are one key", "local t, z = {}, 0 t[z] = 1 t[-z] = 2 print(t[0], t[0/0], t[nil])", "2 nil nil"},
		{"cleared in pairs", `local t, n = {}, 0 for i = 1, 500 do t[i], t['k' .. i] = i, i end
			for k in pairs(t) do t[k] = nil n = n + 1 end print(n, next(t))`, "1000 nil"},
		{"keys replaced in pairs", `local t, n = {a = 1, b = 1, c = 1}, 0
			for k in pairs(t) do t[k] = nil n = n + 1 if n <= 100 then t['k' .. n] = 1 end end print(n, next(t))`, "103 nil"},
		{"emptied by an inner loop", `local t = {} for i = 1, 50 do t[-i] = i end
			for _ in pairs(t) do for k in pairs(t) do t[k] = nil end end print(next(t))`, "nil"},
		{"nested traversals", "local t, n = {a = 1, b = 2, c = 3}, 0 for _ in pairs(t) do for _ in pairs(t) do n = n + 1 end end print(n)", "9"},
		{"one or three loop variables", "for k in pairs{7} do print(k) end for a, b, c in ipairs{7} do print(a, b, c) end", "1\n1 7 nil"},
		{"select", "print(select('#'), select(-1, 1, 2), select(2, 'a', 'b', 'c')) print(select(5, 1))", "0 2 b c"},
	})
}

// TestTableAgainstAMap makes random changes, also in the middle of traversals.
func TestTableAgainstAMap(t *testing.T) {
	for seed := range uint64(40) {
		random, h := rand.New(rand.NewPCG(seed, 0)), newHarness(t, DefaultLimits())
		table, model := h.NewTable(0, 0), map[Value]Value{}
		set := func(k, v Value) {
			h.Set(table, k, v)
			if model[k] = v; v == Nil {
				delete(model, k)
			}
		}
		for round := range 40 {
			span, removals := 1+random.IntN(300), random.IntN(11)
			for i := range span {
				k := []Value{Number(i), Number(random.IntN(span)), Number(table.Len() + 1), h.names.keyOf(FormatNumber(float64(i))).value}[(round+int(seed))%4]
				if random.IntN(10) < removals {
					set(k, Nil)
				} else {
					set(k, Number(round))
				}
			}
			expected, seen := len(model), map[Value]bool{}
			for k, v, ok := table.Next(Nil); ok; k, v, ok = table.Next(k) {
				if seen[k] || model[k] != v || table.Get(k) != v {
					t.Fatalf("seed %d: %v = %v is wrong or repeated", seed, k, v)
				}
				if seen[k] = true; random.IntN(10) < removals {
					set(k, Nil)
				}
			}
			n := table.Len()
			if len(seen) != expected || n > 0 && model[Number(n)] == Nil || model[Number(n+1)] != Nil {
				t.Fatalf("seed %d: listed %d of %d keys, with length %d", seed, len(seen), expected, n)
			}
		}
	}
}

func TestInsertAndRemoveKeepSites(t *testing.T) {
	for _, watched := range []bool{false, true} {
		random, h := rand.New(rand.NewPCG(1, 0)), newHarness(t, DefaultLimits())
		table := h.NewTable(0, 0)
		if watched {
			table = h.NewHostedTable(&host{}, 0)
			table.Watch(true)
		}
		var model []int
		for n := range 500 {
			i := random.IntN(len(model) + 1)
			if i < len(model) && random.IntN(3) == 0 {
				h.Remove(table, i+1)
				model = slices.Delete(model, i, i+1)
				continue
			}
			h.Insert(table, i+1, Number(n))
			h.SetAt(table, Number(i+1), Number(n), &lifetime.Site{Line: n})
			model = slices.Insert(model, i, n)
		}
		for i, n := range model {
			if table.GetInt(i+1) != Number(n) || table.SiteOf(Number(i+1)).Line != n || table.Len() != len(model) {
				t.Fatalf("element %d is %v", i+1, table.GetInt(i+1))
			}
		}
	}
}

func TestChurnedTablesStaySmall(t *testing.T) {
	for name, source := range map[string]string{
		"one at a time":    "for i = 1, 1e5 do t['k' .. i] = true t['k' .. i - 5] = nil end",
		"all, then most":   "for i = 1, 1e5 do t['k' .. i] = true end for i = 6, 1e5 do t['k' .. i] = nil end",
		"emptied in pairs": "for i = 1, 1e5 do t[-i] = true end for k in pairs(t) do t[k] = nil end",
		"emptied by next":  "for i = 1, 1e5 do t[-i] = true end while next(t) do t[next(t)] = nil end",
		"most in pairs":    "for i = 1, 1e5 do t[-i] = true end for k in pairs(t) do t[k] = k == -1e5 or nil end t.x = 1",
		"queue":            "for i = 1, 1e5 do t[i] = true t[i - 5] = nil end",
		"stack":            "for i = 1, 1e5 do t[i] = true end while #t > 0 do t[#t] = nil end",
		"sparse":           "t[6e7] = true",
	} {
		table, _ := AsTable(newHarness(t, DefaultLimits()).run("local t = {} " + source + " return t")[0])
		if table.bytes() > 4096 {
			t.Errorf("%s: %d bytes", name, table.bytes())
		}
	}
}

func TestHostSeesStores(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	object := h.newObject("o")
	h.SetByEngine(h.globals, String("o"), object.table.Value())
	object.table.Watch(false)
	h.run("o.a = 1 o.a = 2 rawset(o, 'b', 1) insert(o, 1, 1) o.refused = 1 o.absent = nil print(o.refused)")
	h.SetByEngine(object.table, String("c"), True)
	object.table.Watch(true)
	h.run("o.a = 3")
	if want := []Value{String("a"), String("b"), Number(1), String("refused"), String("absent"), String("a")}; !slices.EqualFunc(object.stores, want, RawEqual) || h.printed() != "nil" {
		t.Errorf("the host saw %v", object.stores)
	}
}

type echoHost struct{ host }

func (*echoHost) Index(key Value) (value, fallback Value) { return key, Nil }

func TestHostAnswersForMissingKeys(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	object := &echoHost{}
	object.table = h.NewHostedTable(object, 0)
	h.SetByEngine(h.globals, String("o"), object.table.Value())
	h.run("o.a = 1 setmetatable(o, {__index = error}) print(o.a, o.b, setmetatable({}, {__index = o})[3])")
	object.table.Seal()
	h.run("print(o.a) rawset(o, 'a', 2)")
	if h.printed() != "1 b 3\na" || !slices.EqualFunc(object.stores, []Value{String("a")}, RawEqual) {
		t.Error(h.printed(), object.stores)
	}
}

func TestSealedTableLooksEmpty(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	table, _ := AsTable(h.run("t = setmetatable({1, a = 2}, {__index = function() return 'sealed' end, __newindex = print}) return t")[0])
	table.Seal()
	h.run("print(t.a, t[1], #t, next(t)) t.a = 3")
	table.Unseal()
	h.run("print(t.a, #t)")
	if want := "sealed sealed 0 nil\ntable: 0x00000001 a 3\n2 1"; h.printed() != want {
		t.Error(h.printed())
	}
}
