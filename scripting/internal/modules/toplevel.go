package modules

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/swap"
)

// A topLevel is what a file's main chunk did when it last ran, so that running it again can take
// its place and not add to it. It holds nothing that the collector sees.
type topLevel struct {
	module Module
	// name is its key in package.loaded. A driver has none.
	name string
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
	// reused has the objects that it was given back, during a reload.
	reused []swap.Reused
	// outcome is set when the chunk has ended.
	outcome *swap.Outcome
}

// A definedClass has the keys that its file gave it.
type definedClass struct {
	name  string
	class *object.Class
	keys  []vm.Value
}

type madeObject struct {
	method string
	// from is the class, or the path of a level.
	from   vm.Value
	object lifetime.Weak[actors.Entity]
	// fields is the table that the call was given, or nil.
	fields *vm.Table
}

// topLevels is the state of hot reload. It is kept only if Options.Reloadable is set.
type topLevels struct {
	byFile map[string]*topLevel
	owners swap.Owners
}

// record notes what a file's main chunk does, until leave is called.
func (l *Loader) record(top *topLevel, main *vm.Function) (leave func(result vm.Value)) {
	if !l.Options.Reloadable {
		return func(vm.Value) {}
	}
	top.depth = l.Depth
	if l.topLevels.byFile == nil {
		l.topLevels = topLevels{map[string]*topLevel{}, swap.Owners{}}
	}
	recorder := l.Recorder
	l.Recorder, l.topLevels.byFile[top.module.shownAs()] = top, top
	functions := l.M.WatchClosures(main)
	return func(result vm.Value) {
		l.Recorder = recorder
		shared := []*vm.Table{top.module.Realm.Globals}
		for i := range top.classes {
			shared = append(shared, top.classes[i].class.Table)
			for key := range top.classes[i].class.Table.All() {
				top.classes[i].keys = append(top.classes[i].keys, key)
			}
		}
		var given []*vm.Table
		for _, made := range top.objects {
			if made.fields != nil {
				given = append(given, made.fields)
			}
		}
		top.outcome = swap.NewOutcome(top.module.shownAs(), l.topLevels.owners, functions(), result, shared, given)
	}
}

// isCalling reports whether the main chunk makes the current call, and not a callback that it caused.
func (top *topLevel) isCalling() bool { return top.depth == top.module.Realm.loader.Depth }

// Started notes how to cancel a timer or the like when the file runs again.
func (top *topLevel) Started(cancel func()) {
	if top.isCalling() {
		top.cancels = append(top.cancels, cancel)
	}
}

// Extend returns a new class, or during a reload the one that it replaces.
func (top *topLevel) Extend(name string, super *object.Class) *object.Class {
	l := top.module.Realm.loader
	if !top.isCalling() {
		return l.NewClass(name, super.Kind, super)
	}
	c := top.reuseClass(name, super)
	if c == nil {
		c = l.NewClass(name, super.Kind, super)
	}
	top.classes = append(top.classes, definedClass{name: name, class: c})
	return c
}

// CallOnce runs an engine call. If a reloading main chunk made an object with the same call last
// time, it gives that object instead.
func (top *topLevel) CallOnce(c *vm.Call, method string, from vm.Value, call func() int) int {
	l := top.module.Realm.loader
	if !top.isCalling() {
		return call()
	}
	switch method {
	case "new", "spawn", "add_component", "load_level", "create_world":
	case "open", "step", "quit":
		if top.previous != nil && vm.RawEqual(c.Arg(1), object.ValueOf(l.Game)) { // the game has moved on since these were wanted
			return c.Return(object.InstanceFor(l.Game).EngineField("world"))
		}
		return call()
	default:
		return call()
	}
	fields, _ := object.PlainTable(c.Arg(max(c.Count(), 1)))
	if before, entity := top.reuseObject(method, from); entity != nil {
		top.objects = append(top.objects, madeObject{method, from, before.object, fields})
		table := object.InstanceFor(entity).Table
		top.reused = append(top.reused, swap.Reused{Fields: table, Base: before.fields, Fresh: fields, Set: l.setterOf(table)})
		return c.Return(object.ValueOf(entity))
	}
	results := call()
	made := lifetime.NewWeak(object.InstanceOf(c.Result()).Entity)
	top.objects = append(top.objects, madeObject{method, from, made, fields})
	top.undo = append(top.undo, func() { discard(made) })
	return results
}

func (top *topLevel) reuseObject(method string, from vm.Value) (madeObject, actors.Entity) {
	if top.previous == nil {
		return madeObject{}, nil
	}
	objects := &top.previous.objects
	i := slices.IndexFunc(*objects, func(made madeObject) bool { return made.method == method && vm.RawEqual(made.from, from) })
	if i < 0 {
		return madeObject{}, nil
	}
	made := (*objects)[i]
	*objects = slices.Delete(*objects, i, i+1)
	if entity, live := made.object.Get(); live {
		return made, entity
	}
	return made, nil
}

// defined reports whether a value is a function of this file.
func (top *topLevel) defined(v vm.Value) bool { return calls.FirstLine(v).File == top.module.shownAs() }

// reuseClass empties the class of that name which the previous run defined, and returns it.
func (top *topLevel) reuseClass(name string, super *object.Class) *object.Class {
	if top.previous == nil {
		return nil
	}
	classes := &top.previous.classes
	i := slices.IndexFunc(*classes, func(d definedClass) bool {
		return d.name == name && d.class.Kind == super.Kind && !super.IsA(&d.class.Class)
	})
	if i < 0 {
		return nil
	}
	c, keys := (*classes)[i].class, (*classes)[i].keys
	*classes = slices.Delete(*classes, i, i+1)

	l := top.module.Realm.loader
	for _, key := range keys {
		value := c.Table.Get(key)
		if _, isFunction := vm.AsFunction(value); !object.IsText(key, "name") && (!isFunction || top.defined(value)) {
			l.M.SetByEngine(c.Table, key, vm.Nil) // but not a method that another file has put there
		}
	}
	top.undo = append(top.undo, c.Redefine(super))
	return c
}
