package spec

import (
	"slices"
	"strings"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/busted"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// open makes the spec's realm. As in busted, only spec code sees describe, it and luassert's
// assert: the library under test keeps Lua's.
func (r *runner) open() error {
	e, m := r.engine, r.engine.M
	r.realm = e.NewDriverRealm(r.file.Files)
	r.realm.Extension = r
	if e.Love != nil {
		r.seeLoveGame()
	}
	r.held.heap, r.lasting.heap = e.Heap, e.Heap
	e.Heap.AddStack(&r.held)
	e.Heap.AddStack(&r.lasting)

	r.assertions, r.env = busted.New(m, e.Stdlib), e.NewFunctions(r.vocabulary())
	r.setfenv = r.lasting.add(r.realm.Globals.GetString("setfenv"))
	r.lasting.add(r.assertions.Records())
	r.lasting.add(r.env.Value())
	if err := r.assertions.Open(r.env); err != nil {
		return e.ErrorFrom(err)
	}
	globals := r.realm.Globals.Value()
	metatable := m.NewTable(0, 2)
	m.SetByEngine(metatable, vm.String("__index"), globals)
	m.SetByEngine(metatable, vm.String("__newindex"), globals)
	m.SetMetatable(r.env, metatable)
	m.SetByEngine(r.realm.Package, vm.String("path"), vm.String(specPath))
	return nil
}

// Adopt gives a file's main function the spec's globals.
func (r *runner) Adopt(main *vm.Function) *vm.Error {
	return r.engine.M.Callback(r.setfenv, main.Value(), r.env.Value())
}

func (r *runner) vocabulary() []object.Function {
	words := []object.Function{
		{Name: "pending", Call: r.luaPending},
		{Name: "finally", Call: func(c *vm.Call) int {
			r.finalizers = append(r.finalizers, r.held.add(r.engine.CallableArg(c, 1)))
			return 0
		}},
		{Name: "expect_finding", Call: r.luaExpectFinding},
		{Name: "configure_mod", Call: r.luaConfigureMod},
		{Name: "loadfile", Call: r.luaLoadfile},
		{Name: "dofile", Call: r.luaDofile},
		// Specs share no state, so their order changes nothing.
		{Name: "randomize", Call: func(*vm.Call) int { return 0 }},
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
func (r *runner) blockFor(c *vm.Call, word string) *block {
	if r.declaring == nil {
		c.Errorf("'%s' belongs at the top of a spec file or in a describe, not in an it or a hook", word)
	}
	return r.declaring
}

// bodyIndex is the place of the function in a call whose description may be left out.
func (r *runner) bodyIndex(c *vm.Call) int {
	if r.engine.IsCallable(c.Arg(1)) {
		return 1
	}
	return 2
}

func (r *runner) hook(word string, kind hookKind) object.Function {
	return object.Function{Name: word, Call: func(c *vm.Call) int {
		b := r.blockFor(c, word)
		b.hooks[kind] = append(b.hooks[kind], r.held.add(r.engine.CallableArg(c, min(r.bodyIndex(c), max(c.Count(), 1)))))
		return 0
	}}
}

func (r *runner) declarer(word string, kind specKind) object.Function {
	return object.Function{Name: word, Call: func(c *vm.Call) int {
		if c.Count() == 1 && r.bodyIndex(c) == 2 {
			r.add(c, word, specPending, vm.Nil)
		} else {
			r.add(c, word, kind, r.engine.CallableArg(c, r.bodyIndex(c)))
		}
		return 0
	}}
}

// errPending stops a spec that calls pending.
type errPending struct{}

func (errPending) Error() string { return "the spec is pending" }

func (r *runner) luaPending(c *vm.Call) int {
	if r.declaring == nil {
		r.pending = true
		c.Fail(errPending{})
	}
	r.add(c, "pending", specPending, vm.Nil)
	return 0
}

// add declares a spec or a block. Only the one that leads to this run's spec is kept.
func (r *runner) add(c *vm.Call, word string, kind specKind, body vm.Value) {
	b := r.blockFor(c, word)
	var at declaration
	if site := r.engine.M.Here(); site != nil {
		at = declaration{file: site.File, line: site.Line}
	}
	if b.lines != nil {
		r.listIn(b, c, at, kind)
		return
	}
	if b.next != vm.Nil {
		return
	}
	if at.line == b.wanted.line && at.file == b.wanted.file {
		at.repeat = b.repeats
		b.repeats++
	}
	switch {
	case body == vm.Nil:
	case at == b.wanted:
		b.next = r.held.add(body)
		r.held.hold(r.engine.M.Locals()...)
	case word == "expose":
		b.exposed = append(b.exposed, r.held.add(body))
	}
}

func (r *runner) listIn(b *block, c *vm.Call, at declaration, kind specKind) {
	const mostListed, deepest = 100_000, 100
	if len(r.spec.path) > deepest {
		c.Errorf("more than %d blocks inside each other", deepest)
	}
	if len(b.listed) == mostListed {
		c.Errorf("more than %d specs in one block", mostListed)
	}
	name := r.spec.Name
	if r.bodyIndex(c) == 2 && c.Arg(1) != vm.Nil {
		name = strings.TrimPrefix(name+" "+r.engine.M.ToString(c.Arg(1)), " ")
	}
	r.engine.M.Charge(len(name))
	step := at
	step.repeat = b.lines[at]
	b.lines[at]++
	b.listed = append(b.listed, Spec{
		Name: name, Site: report.Location{File: at.file, Line: at.line}, kind: kind,
		path: append(slices.Clip(r.spec.path), step),
	})
}
