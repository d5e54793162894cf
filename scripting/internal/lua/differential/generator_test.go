package differential

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

//go:embed testdata/prelude.lua
var prelude string

// kind is the type of a generated variable or expression. Keeping to it lets most of a program run.
type kind string

const (
	number   kind = "number"
	text     kind = "text"
	anything kind = "any"
	record   kind = "record"   // has the numbers x, y, 1, 2 and 3
	box      kind = "box"      // has metamethods
	function kind = "function" // takes a number and anything, and returns a number and anything
	counter  kind = "counter"  // a number that only its loop assigns
)

type variable struct {
	name string
	kind kind
}

// context is what the code at some point of a program may use.
type context struct {
	variables                                   []variable
	depth                                       int
	inLoop, inFunction, hasVarargs, inCoroutine bool
	labels                                      []string // that lie ahead
}

// generator writes a program that ends, and whose output the Lua 5.1 manual or its one compiler settles.
type generator struct {
	context
	random *rand.Rand
	luaJIT bool // use goto, yield inside pcall, metamethods and iterators, and leave out what LuaJIT does differently
	names  int
	source strings.Builder
}

func generate(seed uint64, luaJIT bool) string {
	g := &generator{random: rand.New(rand.NewPCG(seed, 0)), luaJIT: luaJIT}
	g.source.WriteString(prelude)
	g.line("pausing = %t", luaJIT)
	g.line("local %s, %s, %s, %s, %s, %s, %s = 3, 4, 't', false, nil, record(5), box(6)",
		g.bind("m", number), g.bind("n", number), g.bind("s", text), g.bind("a", anything), g.bind("b", anything),
		g.bind("r", record), g.bind("o", box))
	g.statements(12)
	g.showVariables()
	g.line("for _, closure in ipairs(kept) do show(closure()) end")
	return g.source.String()
}

func pick[Item any](g *generator, items ...Item) Item { return items[g.random.IntN(len(items))] }

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

func (g *generator) newName(prefix string) string {
	g.names++
	return prefix + strconv.Itoa(g.names)
}

// line writes one line, with its holes filled.
func (g *generator) line(format string, args ...any) {
	g.source.WriteString(strings.Repeat("  ", g.depth) + g.fill(fmt.Sprintf(format, args...), 3) + "\n")
}

// fill replaces each <kind> with an expression at most depth deep, and each @kind with a variable.
func (g *generator) fill(template string, depth int) string {
	var filled strings.Builder
	for {
		start := strings.IndexAny(template, "<@")
		if start < 0 {
			return filled.String() + template
		}
		filled.WriteString(template[:start])
		mark, after := template[start], template[start+1:]
		template = strings.TrimLeftFunc(after, unicode.IsLower)
		switch name := after[:len(after)-len(template)]; {
		case mark == '@' && name != "":
			filled.WriteString(g.variable(kind(name)))
		case mark == '<' && name != "" && strings.HasPrefix(template, ">"):
			filled.WriteString(g.expression(name, depth))
			template = template[1:]
		default:
			filled.WriteString(string(mark) + name)
		}
	}
}

// variable names a visible variable of a kind, or gives "" if there is none.
func (g *generator) variable(wanted kind) string {
	var names []string
	for _, v := range g.variables {
		if v.kind == wanted {
			names = append(names, v.name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return pick(g, names...)
}

func (g *generator) bind(name string, kind kind) string {
	g.variables = append(g.variables, variable{name, kind})
	return name
}

// nested writes the inside of a block, and then forgets what it declared.
func (g *generator) nested(write func()) {
	outer := g.context
	g.depth++
	write()
	g.context = outer
}
