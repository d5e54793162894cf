package vm

import (
	"math"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// Source says where a chunk comes from.
type Source struct {
	File, Mod string
	// Library marks third-party code. Its sites have the nearest line outside libraries as their Caller.
	Library bool
	// Name is what the script that loaded the chunk called it. Without one it is "@" and the File.
	Name string
}

// A unit is what the functions of one loaded chunk share.
type unit struct {
	source Source
	home   *Table
	helper bool
	lines  map[int]*line
	bytes  int
	// metatables has the mod's for each kind of value, as of the machine's typesRevision.
	metatables    [tableKind]*Table
	typesRevision int
	// coverage is nil unless the chunk's blocks are counted.
	coverage *Coverage
}

// A line has the sites of one line of source.
type line struct {
	plain    lifetime.Site
	computed *lifetime.Site
	// joined has the last sites, plain and computed, that were made of a library's line and its caller.
	joined [2]*lifetime.Site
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
	// entry is the first of code, which is nil until the first call: most of the functions that a
	// machine loads are never called.
	entry *instruction
	// room is how many registers the loop must find for a call. It is more than any stack has if
	// the loop cannot make the call by itself, for want of code or because of varargs.
	room       int
	parameters int
	isVararg   bool
	isMain     bool
	code       []instruction
	// lines has the line of each word of the compiled code, and itemLines those of each opSetList.
	lines     []*line
	itemLines [][]*line

	compiled *compile.Function
	unit     *unit
	// children are made with their first closure.
	children []*prototype
	defined  *lifetime.Site
	// holdings caches what a frame holds at each instruction where one has been traced.
	holdings map[int32]*holdings
	// comparisons is there while coverage is counted.
	comparisons []*Comparison
}

// size is the number of registers in a frame.
func (p *prototype) size() int { return p.compiled.Registers + scratchRegisters }

// Load returns a chunk's main function, whose globals are env.
func (m *Machine) Load(c *compile.Chunk, src Source, env *Table) *Function {
	return m.load(c, &unit{source: src, home: env, coverage: m.coverage.adopt(src.File, c)})
}

// LoadInto is Load for code of the mod whose globals are home, but which is to see env in their place.
func (m *Machine) LoadInto(c *compile.Chunk, src Source, home, env *Table) *Function {
	fn := m.Load(c, src, home)
	fn.env, fn.envSite = env, m.Here()
	return fn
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
	u.lines = map[int]*line{}
	u.bytes = codeBytes(c.Main) + len(u.source.Name)
	m.note(u.bytes)
	p := u.newPrototype(c.Main)
	p.isMain = true
	return &Function{prototype: p, env: u.home}
}

// codeBytes estimates the size of a function and those inside it, once all have run.
func codeBytes(f *compile.Function) int {
	const overhead = 2048 // gopher-lua's compiler leaves this much spare room in each function
	bytes := overhead + 2*instructionBytes*len(f.Proto.Code)
	for text := range f.Strings() {
		bytes += valueBytes + len(text)
	}
	for _, child := range f.Children {
		bytes += codeBytes(child)
	}
	return bytes
}

func (u *unit) newPrototype(compiled *compile.Function) *prototype {
	return &prototype{
		room: math.MaxInt32 / 2, parameters: int(compiled.Proto.NumParameters), isVararg: compiled.Proto.IsVarArg != 0,
		compiled: compiled, unit: u, defined: &u.line(max(compiled.Proto.LineDefined, 1)).plain,
		children: make([]*prototype, len(compiled.Children)),
	}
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

func (p *prototype) child(index int) *prototype {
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

type fileLine struct {
	file string
	line int
}

// mostCalled keeps code that loadstring makes from filling the list of functions without end.
const mostCalled = 1 << 14

func (m *Machine) noteCalled(p *prototype) {
	if m.called == nil {
		m.called = map[fileLine]bool{}
	}
	const longestName = 1 << 10
	if len(m.called) < mostCalled && !p.isMain && len(p.defined.File) <= longestName {
		m.called[fileLine{p.defined.File, p.defined.Line}] = true
	}
}

// MayHaveRun is false only if no function that begins on a line has been called.
func (m *Machine) MayHaveRun(file string, line int) bool {
	return len(m.called) == mostCalled || m.called[fileLine{file, line}]
}
