package assets

import (
	"math"
	"strings"

	"sandbox/actors"
	library "sandbox/internal/assets"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// A loadCallback gives a script the outcome of its request.
type loadCallback struct {
	lifetime.Header
	api *API
	// fn is nil if the script gave none.
	fn   vm.Value
	site *lifetime.Site
	// keys has the key under which each of softs was given. It is nil for soft:load_async.
	keys  []vm.Value
	softs []softRef
}

// callbackArgs reads the references in argument i, and the function after them.
func (b *API) callbackArgs(c *vm.Call, i int) *loadCallback {
	cb := &loadCallback{api: b, fn: vm.Nil, site: b.M.Here(), keys: []vm.Value{}}
	if soft, ok := b.softOf(c.Arg(i)); ok {
		cb.keys, cb.softs = append(cb.keys, vm.Number(1)), append(cb.softs, soft)
	} else if list, ok := object.PlainTable(c.Arg(i)); ok {
		for key, value := range list.All() {
			soft, ok := b.softOf(value)
			if !ok || vm.NodeOf(key) != nil {
				c.ArgError(i, "a list of soft references or paths expected, but "+object.QuoteKey(key)+" is "+object.Describe(value))
			}
			cb.keys, cb.softs = append(cb.keys, key), append(cb.softs, soft)
		}
	} else {
		object.Expected(c, i, "list of soft references")
	}
	if c.Arg(i+1) != vm.Nil {
		cb.fn = b.CallableArg(c, i+1)
	}
	const bytesEach = 600
	b.M.Spend(object.LoadCost * (1 + len(cb.softs)))
	b.M.Charge(bytesEach * (1 + len(cb.softs)))
	return cb
}

func (cb *loadCallback) paths() []library.Path {
	paths := make([]library.Path, len(cb.softs))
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
	b := cb.api
	values, failures := cb.outcome(results)
	args := values
	if cb.keys != nil {
		list := b.M.NewTable(0, 0)
		for i, value := range values {
			if value == vm.Nil {
				value = vm.False // so that the length stays
			}
			b.M.SetByEngine(list, cb.keys[i], value)
		}
		args = []vm.Value{list.Value()}
	}
	if failures != "" {
		args = append(args, vm.String(failures))
	}
	if owner != nil {
		args = append([]vm.Value{object.ValueOf(owner)}, args...)
	} else {
		owner = b.Game
	}
	if cb.fn != vm.Nil {
		b.CallBack(owner, cb.fn, args...)
	} else if failures != "" { // nobody else would hear of it
		b.ReportError(owner, vm.Nil, &vm.Error{Message: failures, Site: cb.site}, false)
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
	if cb.fn != vm.Nil {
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
	request *library.Request
}

func (*loadHandle) TypeName() string { return "load handle" }

func (*loadHandle) IsHandle() bool { return true }

func (h *loadHandle) LifetimeHandle() *lifetime.Handle { return &h.Handle }

func (b *API) luaRequest(c *vm.Call) int {
	cb := b.callbackArgs(c, 1)
	h := &loadHandle{request: b.Game.Assets.Request(cb.paths(), priorityArg(c, 3), cb)}
	h.Hold(b.Heap, lifetime.LoadHandle, h.request, cb.site, h.request.Release)
	return c.Return(object.NewUserdata(b.Runtime, h, func() *vm.Table {
		return object.DefineType(b.Runtime, "load handle", "its callback is given the assets", []object.UserMethod[*loadHandle]{
			object.ResetMethod[*loadHandle](b.Runtime),
			{Name: "cancel", Call: func(_ *vm.Call, h *loadHandle) int {
				h.request.Cancel()
				h.Reset()
				return 0
			}},
			{Name: "progress", Call: func(c *vm.Call, h *loadHandle) int { return c.Return(vm.Number(h.request.Progress())) }},
		})
	}))
}

// A loadToken watches a request that something else holds.
type loadToken struct{ request *library.Request }

func (loadToken) TypeName() string { return "load token" }

func (t loadToken) Release() { t.request.Release() }

func (b *API) newLoadToken(request *library.Request) vm.Value {
	return object.NewUserdata(b.Runtime, loadToken{request}, func() *vm.Table {
		return object.DefineType(b.Runtime, "load token", "its callback is given the assets", []object.UserMethod[loadToken]{
			{Name: "reset", Call: func(_ *vm.Call, t loadToken) int {
				t.Release()
				return 0
			}},
			{Name: "cancel", Call: func(_ *vm.Call, t loadToken) int {
				t.request.Cancel()
				return 0
			}},
			{Name: "progress", Call: func(c *vm.Call, t loadToken) int { return c.Return(vm.Number(t.request.Progress())) }},
		})
	})
}

func (b *API) luaLoadAssets(c *vm.Call, o *object.Instance) int {
	cb := b.callbackArgs(c, 2)
	return c.Return(b.newLoadToken(b.Game.Assets.RequestFor(o.Object, cb.paths(), priorityArg(c, 4), cb)))
}

func (b *API) luaLoadAsync(c *vm.Call, _ softRef) int {
	b.CallableArg(c, 2)
	cb := b.callbackArgs(c, 1)
	cb.keys = nil
	request := b.Game.Assets.Request(cb.paths(), priorityArg(c, 3), cb)
	request.Release()
	return c.Return(b.newLoadToken(request))
}
