package vm

import (
	lua "github.com/yuin/gopher-lua"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// Source says where a chunk comes from.
type Source struct {
	File, Mod string
	// Library marks third-party code. Its sites have the nearest line outside libraries as their Caller.
	Library bool
}

// A unit is what the functions of one loaded chunk share.
type unit struct {
	source Source
	home   *Table
	helper bool
	lines  map[int]*line
	// keys is the machine's.
	keys  constantKeys
	bytes int
	// coverage is nil unless the chunk's blocks are counted.
	coverage *Coverage
}

// A line has the sites of one line of source.
type line struct {
	plain    lifetime.Site
	computed *lifetime.Site
}

func (l *line) site(computedKey bool) *lifetime.Site {
	if !computedKey {
		return &l.plain
	}
	if l.computed == nil {
		l.computed = new(l.plain)
		l.computed.ComputedKey = true
	}
	return l.computed
}

// A prototype is a compiled function made ready to run on one machine.
type prototype struct {
	// proto is what gopher-lua runs. It has one step for each word of its Code.
	proto lua.FunctionProto
	steps []step
	// constants is parallel to the proto's, and filled in as steps need them.
	constants []key
	compiled  *compile.Function
	unit      *unit
	// children are made with their first closure.
	children []*prototype
	defined  *lifetime.Site
	isMain   bool
	catcher  catcher
	// holdings caches what a frame holds at each instruction where one has been traced.
	holdings map[int32][]holding
	// stub is the code until the first call.
	stub struct {
		step [1]step
		code [1]uint32
	}
}

// Load returns a chunk's main function, whose globals are env.
func (m *Machine) Load(c *compile.Chunk, src Source, env *Table) *Function {
	return m.load(c, &unit{source: src, home: env, coverage: m.coverage.adopt(src.File, c)})
}

// CompileHelper compiles a helper once for many machines. It panics if the source does not compile.
func CompileHelper(name, source string) *compile.Chunk {
	limits := DefaultLimits()
	chunk, err := compile.Compile(name, []byte(source), compile.Limits{SourceSize: limits.SourceSize, Nesting: limits.SourceNesting})
	if err != nil {
		panic(err)
	}
	return chunk
}

// LoadCompiledHelper loads Lua code of our own. Tracebacks and error levels leave it out, and what it
// does is put down to the script that called it.
func (m *Machine) LoadCompiledHelper(c *compile.Chunk, env *Table) *Function {
	return m.load(c, &unit{source: Source{File: c.Main.Proto.SourceName}, home: env, helper: true})
}

func (m *Machine) load(c *compile.Chunk, u *unit) *Function {
	u.lines, u.keys = map[int]*line{}, m.keys
	u.bytes = codeBytes(c.Main)
	m.note(u.bytes)
	p := u.newPrototype(c.Main)
	p.isMain = true
	return newClosure(p, u.home, nil)
}

// codeBytes estimates the size of a function and those inside it, once all have run.
func codeBytes(f *compile.Function) int {
	const overhead = 2048 // gopher-lua's compiler leaves this much spare room in each function
	bytes := overhead + 2*stepBytes*len(f.Proto.Code)
	for _, constant := range f.Proto.Constants {
		text, _ := constant.(String)
		bytes += entryBytes + len(text)
	}
	for _, child := range f.Children {
		bytes += codeBytes(child)
	}
	return bytes
}

// newPrototype starts a function off with a single NOP, whose repair installs the real code. Most
// of the functions that a machine loads are never called.
func (u *unit) newPrototype(compiled *compile.Function) *prototype {
	first := u.line(max(compiled.Proto.LineDefined, 1))
	p := &prototype{proto: *compiled.Proto, compiled: compiled, unit: u, defined: &first.plain}
	p.children = make([]*prototype, len(compiled.Children))
	p.stub.step[0], p.stub.code[0] = step{repair: before(installOnFirstCall), op: compile.OpNop, line: first}, nop()
	p.steps, p.proto.Code = p.stub.step[:], p.stub.code[:]
	return p
}

func installOnFirstCall(t *thread, f *frame, _ *step) {
	p := f.prototype()
	p.installRepairs()
	coverage, probe := p.unit.coverage, t.machine.probe
	if coverage != nil {
		coverage.instrument(p)
	}
	if probe != nil {
		attach(probe, p)
	}
	if coverage == nil && probe == nil { // these must see every step
		p.installFormulas()
	}
	f.Pc = 0
}

func (u *unit) line(number int) *line {
	if u.helper {
		number = 1 // its lines are never shown
	}
	l := u.lines[number]
	if l == nil {
		l = &line{plain: lifetime.Site{File: u.source.File, Line: number, Mod: u.source.Mod}}
		u.lines[number] = l
	}
	return l
}

// constant returns the function's constant with that index.
func (p *prototype) constant(index int) *key {
	k := &p.constants[index]
	if k.value == nil {
		*k = p.unit.keys.keyOf(p.proto.Constants[index])
	}
	return k
}

func (p *prototype) child(index int32) *prototype {
	if p.children[index] == nil {
		p.children[index] = p.unit.newPrototype(p.compiled.Children[index])
	}
	return p.children[index]
}

func (p *prototype) name() string {
	if p.isMain {
		return mainChunk
	}
	return p.compiled.Name
}
