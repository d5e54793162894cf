package scripting

import (
	"math"
	"time"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

func (e *Engine) defineCollector() {
	e.defineLibrary("gc", []function{
		{"collect", func(*vm.Call) int {
			e.collect()
			return 0
		}},
		{"count", func(c *vm.Call) int {
			class, count := optClassArg(c, 1, e.classes.object), 0
			e.eachObject(func(entity actors.Entity) {
				if entity.Base().Class().IsA(&class.Class) {
					count++
				}
			})
			return c.Return(vm.Number(count))
		}},
		{"objects", func(c *vm.Call) int {
			var all []actors.Entity
			e.eachObject(func(entity actors.Entity) { all = append(all, entity) })
			return c.Return(listOf(e, all, optClassArg(c, 1, e.classes.object)))
		}},
		{"stats", e.luaStats},
		{"why", e.luaWhy},
		{"on_create", func(c *vm.Call) int { return e.addListener(c, &e.listeners.onCreate) }},
		{"on_delete", func(c *vm.Call) int { return e.addListener(c, &e.listeners.onDelete) }},
		{"referencer", e.luaReferencer},
		{"configure", e.luaConfigure},
		{"snapshot", e.luaSnapshot},
	})
}

func (e *Engine) collect() { e.chargeCollections(func() { e.game.Collect() }) }

// chargeCollections spends budget for the collections that run causes, so that an endless loop of
// them ends about as soon as any other.
func (e *Engine) chargeCollections(run func()) {
	before := e.heap.Stats().Work
	run()
	// Calls inside run have paid for their own.
	work := e.heap.Stats().Work
	before, e.calls.paidWork = max(before, e.calls.paidWork), work
	e.m.Spend(work - before)
}

func (e *Engine) eachObject(visit func(actors.Entity)) {
	stats := e.heap.Stats()
	e.m.Spend(callCost + (stats.Live+stats.Dead)/2)
	for object := range e.heap.Objects() {
		visit(object.(actors.Entity))
	}
}

func (e *Engine) luaStats(c *vm.Call) int {
	stats := e.heap.Stats()
	const millisecond = float64(time.Millisecond)
	return c.Return(e.record([]namedNumber{
		{"live", float64(stats.Live)}, {"dead", float64(stats.Dead)}, {"peak", float64(stats.Peak)},
		{"created", float64(stats.Created)}, {"collections", float64(stats.Collections)},
		{"last_pause_ms", float64(stats.LastPause) / millisecond},
		{"longest_pause_ms", float64(stats.LongestPause) / millisecond},
	}))
}

type namedNumber struct {
	name  string
	value float64
}

func (e *Engine) record(fields []namedNumber) vm.Value {
	t := e.m.NewTable(0, len(fields))
	for _, field := range fields {
		e.m.SetString(t, field.name, vm.Number(field.value))
	}
	return t.Value()
}

func (e *Engine) luaWhy(c *vm.Call) int {
	node := vm.NodeOf(c.Arg(1))
	if node == nil {
		expected(c, 1, "object")
	}
	graph := e.heap.Graph()
	const costOfVertex = 20
	e.m.Spend(costOfVertex * graph.Len())
	path, held := audit.Why(graph, node)
	if !held {
		return c.Return(vm.Nil)
	}
	return c.Return(vm.String(report.PathText(path)))
}

func (e *Engine) luaReferencer(c *vm.Call) int {
	name, fn, site := c.String(1), e.callableArg(c, 2), e.m.Here()
	var referencer *lifetime.Referencer
	referencer = e.heap.AddReferencer(name, site, vm.NodeOf(fn), func() (held []lifetime.Node) {
		result, again := e.callForResult(e.game, fn)
		if !again {
			referencer.Cancel()
		}
		list, isList := plainTable(result)
		if !isList {
			if result != vm.Nil {
				message := "the function of a referencer must return a list, got " + describe(result)
				e.reportError(e.game, fn, &vm.Error{Message: message, Site: site}, false)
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
	return c.Return(e.newToken(referencer.Cancel))
}

func (e *Engine) luaConfigure(c *vm.Call) int {
	config := e.game.GCConfig()
	for key, value := range c.Table(1).All() {
		number, isNumber := value.(vm.Number)
		flag, isFlag := value.(vm.Bool)
		want := ""
		switch name, _ := key.(vm.String); name {
		case "interval":
			if config.Interval = float64(number); !isNumber || !(number >= 0) {
				want = "seconds, 0 or more,"
			}
		case "slice":
			if config.Slice = int(min(number, math.MaxInt32)); !isNumber || !(number >= 0) {
				want = "a count, 0 or more,"
			}
		case "every_frame":
			if config.EveryFrame = bool(flag); !isFlag {
				want = "boolean"
			}
		case "eliminate_garbage":
			if config.EliminateGarbage = bool(flag); !isFlag {
				want = "boolean"
			}
		default:
			c.ArgError(1, "unknown setting "+quoteKey(key)+"; the settings are interval, every_frame, eliminate_garbage and slice")
		}
		if want != "" {
			c.ArgError(1, quoteKey(key)+": "+want+" expected, got "+e.m.ToString(value))
		}
	}
	e.game.ConfigureGC(config)
	return 0
}
