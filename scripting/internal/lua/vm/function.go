package vm

import (
	lua "github.com/yuin/gopher-lua"

	"sandbox/lifetime"
)

// A Function is a Lua closure or a Go function.
type Function struct {
	public lua.LFunction
	lifetime.Header
	id uint32

	// Exactly one of these is set.
	prototype *prototype
	native    *native

	env     *Table
	envSite *lifetime.Site
}

type native struct {
	name  string
	run   func(*Call) int
	holds []Value
}

// NewFunction makes a Go function, which returns how many of the values that it pushed are its
// results. The collector cannot see what fn captures: list any Lua values among that in holds.
func (m *Machine) NewFunction(name string, fn func(*Call) int, holds ...Value) *Function {
	both := &struct {
		function Function
		native   native
	}{native: native{name, fn, holds}}
	both.function = Function{public: lua.LFunction{IsG: true, GFunction: callNative}, native: &both.native}
	m.note(both.function.bytes())
	return &both.function
}

func newClosure(p *prototype, env *Table, envSite *lifetime.Site) *Function {
	return &Function{
		public:    lua.LFunction{Proto: &p.proto, Upvalues: make([]*lua.Upvalue, p.proto.NumUpvalues)},
		prototype: p, env: env, envSite: envSite,
	}
}

// Value returns the function as a Lua value.
func (f *Function) Value() Value { return &f.public }

// Site returns the first line of a script's function, or nil for a Go function or a helper.
func (f *Function) Site() *lifetime.Site {
	if !f.isScript() {
		return nil
	}
	return f.prototype.defined
}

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
		hold(tracer, f.env, environmentSlot)
	}
	for i, u := range f.public.Upvalues {
		tracer.Hold(variableOf(u), i)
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
	return lifetime.Reference{Via: lifetime.ViaCapture, Name: f.prototype.proto.DbgUpvalues[slot], Site: f.Site()}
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
	return functionBytes + len(f.public.Upvalues)*valueBytes/2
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
