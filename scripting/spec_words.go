package scripting

import (
	"slices"
	"strings"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/busted"
	"sandbox/scripting/internal/lua/vm"
)

// open makes the spec's realm. As in busted, only spec code sees describe, it and luassert's
// assert: the library under test keeps Lua's.
func (r *specRun) open() error {
	e, m := r.engine, r.engine.m
	r.realm = e.newDriverRealm(r.file.Files)
	r.realm.specs = r
	r.held.heap, r.lasting.heap = e.heap, e.heap
	e.heap.AddStack(&r.held)
	e.heap.AddStack(&r.lasting)

	r.assertions, r.env = busted.New(m, e.stdlib), e.newFunctions(r.vocabulary())
	r.setfenv = r.lasting.add(r.realm.globals.GetString("setfenv"))
	r.lasting.add(r.assertions.Records())
	r.lasting.add(r.env.Value())
	if err := r.assertions.Open(r.env); err != nil {
		return e.errorFrom(err)
	}
	globals := r.realm.globals.Value()
	m.SetMetatable(r.env, e.toLua(map[string]any{"__index": globals, "__newindex": globals}).(*vm.Table))
	m.Poke(r.realm.pkg, vm.String("path"), vm.String(specPath))
	return nil
}

// adopt gives a file's main function the spec's globals.
func (r *specRun) adopt(main *vm.Function) *vm.Error {
	return r.engine.m.Callback(r.setfenv, main.Value(), r.env.Value())
}

func (r *specRun) vocabulary() []function {
	words := []function{
		{"pending", r.luaPending},
		{"finally", func(c *vm.Call) int {
			r.finalizers = append(r.finalizers, r.held.add(r.engine.callableArg(c, 1)))
			return 0
		}},
		{"expect_finding", r.luaExpectFinding},
		{"configure_mod", r.luaConfigureMod},
		{"loadfile", r.luaLoadfile},
		{"dofile", r.luaDofile},
		// Specs share no state, so their order changes nothing.
		{"randomize", func(*vm.Call) int { return 0 }},
	}
	for _, name := range []string{"describe", "context", "insulate", "expose"} {
		words = append(words, r.declarer(name, specBlock))
	}
	for _, name := range []string{"it", "spec", "test"} {
		words = append(words, r.declarer(name, specExample))
	}
	return append(words,
		r.hook("setup", hookSetup), r.hook("strict_setup", hookSetup), r.hook("lazy_setup", hookLazySetup),
		r.hook("before_each", hookBeforeEach), r.hook("after_each", hookAfterEach),
		r.hook("teardown", hookTeardown), r.hook("strict_teardown", hookTeardown), r.hook("lazy_teardown", hookLazyTeardown))
}

// blockFor returns the block whose body is running, for a word that belongs nowhere else.
func (r *specRun) blockFor(c *vm.Call, word string) *block {
	if r.declaring == nil {
		c.Errorf("'%s' belongs at the top of a spec file or in a describe, not in an it or a hook", word)
	}
	return r.declaring
}

// bodyIndex is the place of the function in a call whose description may be left out.
func (r *specRun) bodyIndex(c *vm.Call) int {
	if r.engine.isCallable(c.Arg(1)) {
		return 1
	}
	return 2
}

func (r *specRun) hook(word string, kind hookKind) function {
	return function{word, func(c *vm.Call) int {
		b := r.blockFor(c, word)
		b.hooks[kind] = append(b.hooks[kind], r.held.add(r.engine.callableArg(c, min(r.bodyIndex(c), max(c.Count(), 1)))))
		return 0
	}}
}

func (r *specRun) declarer(word string, kind specKind) function {
	return function{word, func(c *vm.Call) int {
		if c.Count() == 1 && r.bodyIndex(c) == 2 {
			r.add(c, word, specPending, nil)
		} else {
			r.add(c, word, kind, r.engine.callableArg(c, r.bodyIndex(c)))
		}
		return 0
	}}
}

// errPending stops a spec that calls pending.
type errPending struct{}

func (errPending) Error() string { return "the spec is pending" }

func (r *specRun) luaPending(c *vm.Call) int {
	if r.declaring == nil {
		r.pending = true
		c.Fail(errPending{})
	}
	r.add(c, "pending", specPending, nil)
	return 0
}

// add declares a spec or a block. Only the one that leads to this run's spec is kept.
func (r *specRun) add(c *vm.Call, word string, kind specKind, body vm.Value) {
	b := r.blockFor(c, word)
	var at declaration
	if site := r.engine.m.Here(); site != nil {
		at = declaration{file: site.File, line: site.Line}
	}
	if b.lines != nil {
		r.listIn(b, c, at, kind)
		return
	}
	if b.next != nil {
		return
	}
	if at.line == b.wanted.line && at.file == b.wanted.file {
		at.repeat = b.repeats
		b.repeats++
	}
	switch {
	case body == nil:
	case at == b.wanted:
		b.next = r.held.add(body)
		r.held.hold(r.engine.m.Locals()...)
	case word == "expose":
		b.exposed = append(b.exposed, r.held.add(body))
	}
}

func (r *specRun) listIn(b *block, c *vm.Call, at declaration, kind specKind) {
	const mostListed, deepest = 100_000, 100
	if len(r.spec.path) > deepest {
		c.Errorf("more than %d blocks inside each other", deepest)
	}
	if len(b.listed) == mostListed {
		c.Errorf("more than %d specs in one block", mostListed)
	}
	name := r.spec.Name
	if r.bodyIndex(c) == 2 && c.Arg(1) != vm.Nil {
		name = strings.TrimPrefix(name+" "+r.engine.m.ToString(c.Arg(1)), " ")
	}
	r.engine.m.Charge(len(name))
	step := at
	step.repeat = b.lines[at]
	b.lines[at]++
	b.listed = append(b.listed, Spec{
		Name: name, Site: report.Location{File: at.file, Line: at.line}, kind: kind,
		path: append(slices.Clip(r.spec.path), step),
	})
}
