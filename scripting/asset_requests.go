package scripting

import (
	"math"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// A loadCallback gives a script the outcome of its request.
type loadCallback struct {
	lifetime.Header
	engine *Engine
	// fn is Go's nil if the script gave none.
	fn   vm.Value
	site *lifetime.Site
	// keys has the key under which each of softs was given. It is nil for soft:load_async.
	keys  []vm.Value
	softs []softRef
}

// callbackArgs reads the references in argument i, and the function after them.
func (e *Engine) callbackArgs(c *vm.Call, i int) *loadCallback {
	cb := &loadCallback{engine: e, site: e.m.Here(), keys: []vm.Value{}}
	if soft, ok := e.softOf(c.Arg(i)); ok {
		cb.keys, cb.softs = append(cb.keys, vm.Number(1)), append(cb.softs, soft)
	} else if list, ok := plainTable(c.Arg(i)); ok {
		for key, value := range list.All() {
			soft, ok := e.softOf(value)
			if !ok || vm.NodeOf(key) != nil {
				c.ArgError(i, "a list of soft references or paths expected, but "+quoteKey(key)+" is "+describe(value))
			}
			cb.keys, cb.softs = append(cb.keys, key), append(cb.softs, soft)
		}
	} else {
		expected(c, i, "list of soft references")
	}
	if c.Arg(i+1) != vm.Nil {
		cb.fn = e.callableArg(c, i+1)
	}
	const bytesEach = 600
	e.m.Spend(loadCost * (1 + len(cb.softs)))
	e.m.Charge(bytesEach * (1 + len(cb.softs)))
	return cb
}

func (cb *loadCallback) paths() []world.AssetPath {
	paths := make([]world.AssetPath, len(cb.softs))
	for i, soft := range cb.softs {
		paths[i] = soft.path
	}
	return paths
}

func priorityArg(c *vm.Call, i int) float64 {
	priority := c.OptNumber(i, 0)
	if math.IsNaN(priority) {
		c.ArgError(i, "priority expected, got nan")
	}
	return priority
}

func (cb *loadCallback) Receive(owner actors.Entity, results []world.LoadResult) {
	e := cb.engine
	values, failures := cb.outcome(results)
	args := values
	if cb.keys != nil {
		list := e.m.NewTable(0, 0)
		for i, value := range values {
			if value == vm.Nil {
				value = vm.False // so that the length stays
			}
			e.m.Poke(list, cb.keys[i], value)
		}
		args = []vm.Value{list.Value()}
	}
	if failures != "" {
		args = append(args, vm.String(failures))
	}
	if owner != nil {
		args = append([]vm.Value{valueOf(owner)}, args...)
	} else {
		owner = e.game
	}
	if cb.fn != nil {
		e.callBack(owner, cb.fn, args...)
	} else if failures != "" { // nobody else would hear of it
		e.reportError(owner, vm.Nil, &vm.Error{Message: failures, Site: cb.site}, false)
	}
}

// outcome returns a value for each result, and a line for each failure.
func (cb *loadCallback) outcome(results []world.LoadResult) (values []vm.Value, failures string) {
	var lines []string
	for i, result := range results {
		if err := cb.softs[i].check(); err != nil {
			result = world.LoadResult{Err: err}
		}
		if values = append(values, cb.softs[i].valueFor(result.Asset)); result.Err != nil {
			lines = append(lines, result.Err.Error())
		}
	}
	return values, strings.Join(lines, "\n")
}

func (cb *loadCallback) Trace(t *lifetime.Tracer) {
	if cb.fn != nil {
		t.Hold(vm.NodeOf(cb.fn), 0)
	}
}

func (cb *loadCallback) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaPart, Site: cb.site}
}

func (cb *loadCallback) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "load", Site: cb.site}
}

// A loadHandle keeps a request's assets until it lets go.
type loadHandle struct {
	lifetime.Handle
	request *world.Request
}

func (*loadHandle) TypeName() string           { return "load handle" }
func (*loadHandle) IsHandle() bool             { return true }
func (h *loadHandle) handle() *lifetime.Handle { return &h.Handle }

func (e *Engine) luaRequest(c *vm.Call) int {
	cb := e.callbackArgs(c, 1)
	h := &loadHandle{request: e.game.Assets.Request(cb.paths(), priorityArg(c, 3), cb)}
	h.Hold(e.heap, lifetime.LoadHandle, h.request, cb.site, h.request.Release)
	if e.assets.handle == nil {
		e.assets.handle = defineType(e, "load handle", "its callback is given the assets", []userMethod[*loadHandle]{
			resetMethod[*loadHandle](e),
			{"cancel", func(_ *vm.Call, h *loadHandle) int {
				h.request.Cancel()
				h.Reset()
				return 0
			}},
			{"progress", func(c *vm.Call, h *loadHandle) int { return c.Return(vm.Number(h.request.Progress())) }},
		})
	}
	return c.Return(e.m.NewUserdata(h, e.assets.handle).Value())
}

// A loadToken watches a request that something else holds.
type loadToken struct{ request *world.Request }

func (loadToken) TypeName() string { return "load token" }

func (e *Engine) newLoadToken(request *world.Request) vm.Value {
	if e.assets.owned == nil {
		e.assets.owned = defineType(e, "load token", "its callback is given the assets", []userMethod[loadToken]{
			{"reset", func(_ *vm.Call, t loadToken) int {
				t.request.Release()
				return 0
			}},
			{"cancel", func(_ *vm.Call, t loadToken) int {
				t.request.Cancel()
				return 0
			}},
			{"progress", func(c *vm.Call, t loadToken) int { return c.Return(vm.Number(t.request.Progress())) }},
		})
	}
	return e.m.NewUserdata(loadToken{request}, e.assets.owned).Value()
}

func (e *Engine) luaLoadAssets(c *vm.Call, o *instance) int {
	cb := e.callbackArgs(c, 2)
	return c.Return(e.newLoadToken(e.game.Assets.RequestFor(o.base, cb.paths(), priorityArg(c, 4), cb)))
}

func (e *Engine) luaLoadAsync(c *vm.Call, _ softRef) int {
	e.callableArg(c, 2)
	cb := e.callbackArgs(c, 1)
	cb.keys = nil
	request := e.game.Assets.Request(cb.paths(), priorityArg(c, 3), cb)
	request.Release()
	return c.Return(e.newLoadToken(request))
}
