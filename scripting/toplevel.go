package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A topLevel is what a file's main chunk did when it last ran, so that running it again can take
// its place and not add to it. It holds nothing that the collector sees.
type topLevel struct {
	module module
	// depth tells the chunk's own calls from those of the callbacks that it causes.
	depth   int
	driver  bool
	classes []definedClass
	objects []madeObject
	// cancels ends its timers, tasks, subscriptions, listeners and referencers.
	cancels []func()
	// previous is the run being replaced, during a reload; undo puts back what this one has changed.
	previous *topLevel
	undo     []func()
	// replaced maps the functions of the previous run to where their successors will be.
	replaced []replacedFunction
}

// A definedClass has the keys that its file gave it.
type definedClass struct {
	name  string
	class *class
	keys  []vm.Value
}

type madeObject struct {
	method string
	// from is the class, or the path of a level.
	from   vm.Value
	object lifetime.Weak[actors.Entity]
}

// topLevels is the state of hot reload. It is kept only if Options.Reloadable is set.
type topLevels struct {
	byFile  map[string]*topLevel
	running *topLevel
}

// enterModule records what a file's main chunk does, until leave is called.
func (e *Engine) enterModule(m module) (leave func()) {
	if !e.options.Reloadable {
		return func() {}
	}
	outer, top := e.topLevels.running, &topLevel{module: m, depth: e.calls.depth, driver: len(m.realm.loading) == 0}
	if e.topLevels.byFile == nil {
		e.topLevels.byFile = map[string]*topLevel{}
	}
	e.topLevels.running, e.topLevels.byFile[m.shownAs()] = top, top
	return func() {
		e.topLevels.running = outer
		for i := range top.classes {
			for key := range top.classes[i].class.table.All() {
				top.classes[i].keys = append(top.classes[i].keys, key)
			}
		}
	}
}

// topLevel returns the main chunk that is making the current call, or nil.
func (e *Engine) topLevel() *topLevel {
	if top := e.topLevels.running; top != nil && top.depth == e.calls.depth {
		return top
	}
	return nil
}

// defineOrReuseClass returns a new class, or during a reload the one that it replaces.
func (e *Engine) defineOrReuseClass(name string, super *class) *class {
	top := e.topLevel()
	if top == nil {
		return e.newClass(name, super.Kind, super)
	}
	c := top.reuseClass(name, super)
	if c == nil {
		c = e.newClass(name, super.Kind, super)
	}
	top.classes = append(top.classes, definedClass{name: name, class: c})
	return c
}

// callOnce runs an engine call. If a reloading main chunk made an object with the same call last
// time, it gives that object instead.
func (e *Engine) callOnce(c *vm.Call, method string, from vm.Value, call func() int) int {
	top := e.topLevel()
	if top == nil {
		return call()
	}
	switch method {
	case "new", "spawn", "add_component", "load_level", "create_world":
	case "open", "step", "quit":
		if top.previous != nil { // the game has moved on since these were wanted
			return c.Return(instanceFor(e.game).engineField("world"))
		}
		return call()
	default:
		return call()
	}
	if entity, ok := top.reuseObject(method, from); ok {
		top.objects = append(top.objects, madeObject{method, from, lifetime.NewWeak(entity)})
		return c.Return(valueOf(entity))
	}
	results := call()
	object := lifetime.NewWeak(instanceOf(c.Result()).Entity)
	top.objects = append(top.objects, madeObject{method, from, object})
	top.undo = append(top.undo, func() { discard(object) })
	return results
}

func (top *topLevel) reuseObject(method string, from vm.Value) (actors.Entity, bool) {
	if top.previous == nil {
		return nil, false
	}
	objects := &top.previous.objects
	i := slices.IndexFunc(*objects, func(made madeObject) bool { return made.method == method && made.from == from })
	if i < 0 {
		return nil, false
	}
	made := (*objects)[i]
	*objects = slices.Delete(*objects, i, i+1)
	return made.object.Get()
}
