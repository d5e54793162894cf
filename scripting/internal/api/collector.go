package api

import (
	"math"
	"time"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// gcAPI binds the table gc.
type gcAPI struct {
	*object.Runtime
	listeners listeners
}

func (b *gcAPI) define() {
	b.tellListeners()
	b.DefineLibrary("gc", []object.Function{
		{Name: "collect", Call: func(*vm.Call) int {
			b.Collect()
			return 0
		}},
		{Name: "count", Call: func(c *vm.Call) int {
			class, count := object.OptClassArg(c, 1, b.Classes.Object), 0
			b.eachObject(func(entity actors.Entity) {
				if entity.Base().Class().IsA(&class.Class) {
					count++
				}
			})
			return c.Return(vm.Number(float64(count)))
		}},
		{Name: "objects", Call: func(c *vm.Call) int {
			var all []actors.Entity
			b.eachObject(func(entity actors.Entity) { all = append(all, entity) })
			return c.Return(object.ListOf(b.Runtime, all, object.OptClassArg(c, 1, b.Classes.Object)))
		}},
		{Name: "check_growth", Call: b.luaCheckGrowth},
		{Name: "stats", Call: b.luaStats},
		{Name: "why", Call: b.luaWhy},
		{Name: "on_create", Call: func(c *vm.Call) int { return b.addListener(c, &b.listeners.onCreate) }},
		{Name: "on_delete", Call: func(c *vm.Call) int { return b.addListener(c, &b.listeners.onDelete) }},
		{Name: "referencer", Call: b.luaReferencer},
		{Name: "configure", Call: b.luaConfigure},
		{Name: "snapshot", Call: b.luaSnapshot},
	})
}

func (b *gcAPI) eachObject(visit func(actors.Entity)) {
	stats := b.Heap.Stats()
	b.M.Spend(object.CallCost + (stats.Live+stats.Dead)/2)
	for managed := range b.Heap.Objects() {
		visit(managed.(actors.Entity))
	}
}

func (b *gcAPI) luaStats(c *vm.Call) int {
	stats := b.Heap.Stats()
	const millisecond = float64(time.Millisecond)
	return c.Return(b.Record([]object.NamedNumber{
		{Name: "live", Value: float64(stats.Live)}, {Name: "dead", Value: float64(stats.Dead)}, {Name: "peak", Value: float64(stats.Peak)},
		{Name: "created", Value: float64(stats.Created)}, {Name: "collections", Value: float64(stats.Collections)},
		{Name: "last_pause_ms", Value: float64(stats.LastPause) / millisecond},
		{Name: "longest_pause_ms", Value: float64(stats.LongestPause) / millisecond},
	}))
}

func (b *gcAPI) luaWhy(c *vm.Call) int {
	node := vm.NodeOf(c.Arg(1))
	if node == nil {
		object.Expected(c, 1, "object")
	}
	graph := b.Heap.Graph()
	const costOfVertex = 20
	b.M.Spend(costOfVertex * graph.Len())
	path, held := audit.Why(graph, node)
	if !held {
		return c.Return(vm.Nil)
	}
	return c.Return(vm.String(report.PathText(path)))
}

func (b *gcAPI) luaReferencer(c *vm.Call) int {
	name, fn, site := c.String(1), b.CallableArg(c, 2), b.M.Here()
	var referencer *lifetime.Referencer
	referencer = b.Heap.AddReferencer(name, site, vm.NodeOf(fn), func() (held []lifetime.Node) {
		result, again := b.CallForResult(b.Game, fn)
		if !again {
			referencer.Cancel()
		}
		list, isList := object.PlainTable(result)
		if !isList {
			if result != vm.Nil {
				message := "the function of a referencer must return a list, got " + object.Describe(result)
				b.ReportError(b.Game, fn, &vm.Error{Message: message, Site: site}, false)
			}
			return nil
		}
		for _, value := range list.All() {
			if node := vm.NodeOf(value); node != nil {
				held = append(held, node)
			}
		}
		return held
	})
	return c.Return(b.NewToken(referencer.Cancel))
}

func (b *gcAPI) luaConfigure(c *vm.Call) int {
	config := b.Game.GCConfig()
	for key, value := range c.Table(1).All() {
		number, isNumber := vm.AsNumber(value)
		flag, isFlag := vm.AsBool(value)
		want := ""
		switch name, _ := vm.AsString(key); name {
		case "interval":
			if config.Interval = number; !isNumber || !(number >= 0) {
				want = "seconds, 0 or more,"
			}
		case "slice":
			if config.Slice = int(min(number, math.MaxInt32)); !isNumber || !(number >= 0) {
				want = "a count, 0 or more,"
			}
		case "every_frame":
			if config.EveryFrame = flag; !isFlag {
				want = "boolean"
			}
		case "eliminate_garbage":
			if config.EliminateGarbage = flag; !isFlag {
				want = "boolean"
			}
		default:
			c.ArgError(1, "unknown setting "+object.QuoteKey(key)+"; the settings are interval, every_frame, eliminate_garbage and slice")
		}
		if want != "" {
			c.ArgError(1, object.QuoteKey(key)+": "+want+" expected, got "+b.M.ToString(value))
		}
	}
	b.Game.ConfigureGC(config)
	return 0
}
