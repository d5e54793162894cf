package vm

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// A Function is a Lua closure or a Go function.
type Function struct {
	lifetime.Header
	id uint32
	// Exactly one of these is set.
	prototype *prototype
	native    *native

	upvalues []*Variable
	env      *Table
	envSite  *lifetime.Site
}

type native struct {
	name  string
	run   func(*Call) int
	holds []Value
	// catches is set for pcall and xpcall.
	catches  bool
	shortcut Shortcut
}

// NewFunction makes a Go function, which returns how many of the values that it pushed are its
// results. The collector cannot see what fn captures: list any Lua values among that in holds.
func (m *Machine) NewFunction(name string, fn func(*Call) int, holds ...Value) *Function {
	both := &struct {
		function Function
		native   native
	}{native: native{name: name, run: fn, holds: holds}}
	both.function.native = &both.native
	m.note(both.function.bytes())
	return &both.function
}

// functionWith is a closure with the list of its upvalues, so that most take one allocation.
type functionWith[Upvalues any] struct {
	function Function
	upvalues Upvalues
}

func allocateClosure(upvalues int) *Function {
	switch {
	case upvalues <= 1:
		both := new(functionWith[[1]*Variable])
		both.function.upvalues = both.upvalues[:upvalues]
		return &both.function
	case upvalues <= 3:
		both := new(functionWith[[3]*Variable])
		both.function.upvalues = both.upvalues[:upvalues]
		return &both.function
	}
	return &Function{upvalues: make([]*Variable, upvalues)}
}

// makeClosure makes the function that the instruction of frame f defines.
func (t *thread) makeClosure(f *frame, in *instruction) {
	m, outer := t.machine, f.function
	p := outer.prototype.child(int(in.n))
	words := outer.prototype.compiled.Captures(int(in.pc))
	m.Spend(objectSteps)
	m.Charge(functionBytes + len(words)*variableBytes)
	closure := allocateClosure(len(words))
	closure.prototype, closure.env, closure.envSite = p, outer.env, outer.envSite
	for i, word := range words {
		index, isLocal := compile.Captured(word)
		if !isLocal {
			closure.upvalues[i] = outer.upvalues[index]
			continue
		}
		v := t.openVariable(f.base + int32(index))
		closure.upvalues[i], v.name = v, &p.compiled.Proto.DbgUpvalues[i]
	}
	*t.window(f).at(in.a) = closure.Value()
	for watch := m.closureWatch; watch != nil; watch = watch.outer {
		if watch.maker == outer {
			watch.made = append(watch.made, closure)
		}
	}
	if m.observer != nil {
		m.observer.MadeClosure(closure)
	}
}

// Site returns the first line of a script's function, or nil for a Go function or a helper.
func (f *Function) Site() *lifetime.Site {
	if !f.isScript() {
		return nil
	}
	return f.prototype.defined
}

// HasRun reports whether any closure of a script's function has been called.
func (f *Function) HasRun() bool { return f.prototype != nil && f.prototype.entry != nil }

func (f *Function) isScript() bool { return f.prototype != nil && !f.prototype.unit.helper }

const environmentSlot = -1

// Trace lists the function's environment and variables, or what a Go function holds.
func (f *Function) Trace(tracer *lifetime.Tracer) {
	if f.native != nil {
		for i, v := range f.native.holds {
			hold(tracer, v, i)
		}
		return
	}
	if f.env != nil {
		hold(tracer, f.env.Value(), environmentSlot)
	}
	for i, v := range f.upvalues {
		tracer.Hold(v, i)
	}
}

// Describe explains a reference that Trace listed.
func (f *Function) Describe(slot int) lifetime.Reference {
	switch {
	case f.native != nil:
		return lifetime.Reference{Via: lifetime.ViaUpvalue, Name: f.native.name}
	case slot == environmentSlot:
		return lifetime.Reference{Via: lifetime.ViaEnvironment, Site: f.envSite}
	}
	return lifetime.Reference{Via: lifetime.ViaCapture, Name: f.prototype.compiled.Proto.DbgUpvalues[slot], Site: f.Site()}
}

// Identify gives the function's name and first line.
func (f *Function) Identify() lifetime.Identity {
	identity := lifetime.Identity{Kind: lifetime.KindFunction, Bytes: f.bytes()}
	switch {
	case f.native != nil:
		identity.Name = f.native.name
	case f.isScript():
		identity.Name, identity.Site, identity.Mod = f.prototype.name(), f.prototype.defined, f.prototype.unit.source.Mod
	}
	return identity
}

func (f *Function) bytes() int {
	if f.native != nil {
		return 2*functionBytes + len(f.native.holds)*valueBytes // with a guess at the Go closure
	}
	return functionBytes + len(f.upvalues)*valueBytes/2
}

func (f *Function) weigh(c *census) {
	c.bytes += f.bytes()
	if f.native != nil {
		for _, v := range f.native.holds {
			c.addString(v)
		}
	} else if u := f.prototype.unit; !c.units[u] {
		c.units[u] = true
		c.bytes += u.bytes
	}
}
