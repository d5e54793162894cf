package spec

import (
	"errors"
	"slices"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/busted"
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/engine"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
)

// A runner is one engine's way down a spec file to one spec or block. As in busted, a block's
// body runs to its end, then its setup, and only then the body of the block inside it.
type runner struct {
	file   *SpecFile
	spec   Spec
	engine *engine.Engine
	output output

	realm      *modules.Realm
	assertions *busted.Assertions
	// env is the globals of spec code: busted's words, over the realm's globals.
	env     *vm.Table
	setfenv vm.Value
	// held is the spec's functions and locals, and lasting what must outlive them.
	held, lasting stack

	// blocks are those entered, outermost first. declaring is the one whose body is running.
	blocks       []*block
	declaring    *block
	finalizers   []vm.Value
	expectations []expectation
	settings     map[string]map[string]any
	failures     []*calls.Error
	pending      bool
}

// A block is what one run of a file or a describe body has declared.
type block struct {
	hooks [hookKinds][]vm.Value
	// wanted is the declaration that leads on to the spec, and next its function, once met.
	wanted  declaration
	next    vm.Value
	repeats int
	// exposed has the bodies of the expose blocks before it, whose effects it must see.
	exposed []vm.Value
	// listed is filled only in the block that is being listed.
	listed []Spec
	lines  map[declaration]int
}

type hookKind uint8

const (
	hookSetup hookKind = iota
	hookLazySetup
	hookBeforeEach
	hookAfterEach
	hookLazyTeardown
	hookTeardown
	hookKinds
)

// list returns what the block declares. It goes on past an error in a mod, which the settings that
// it then learns may cure, and past one in a setup, which each spec will report for itself.
func (r *runner) list() ([]Spec, *calls.Error) {
	var broken *calls.Error
	errors.As(r.engine.LoadMods(), &broken)
	body := r.descend(true)
	target := &block{next: vm.Nil, lines: map[declaration]int{}}
	declared := body != vm.Nil && r.declare(target, body)
	switch {
	case broken != nil:
		return nil, broken
	case !declared && r.failures != nil:
		return nil, r.failures[0]
	case !declared && r.spec.Name == "":
		return []Spec{{Name: r.file.Name, Site: report.Location{File: r.file.Name}, kind: specPending}}, nil
	case !declared:
		return []Spec{{Name: r.spec.Name, Site: r.spec.Site, kind: specPending}}, nil
	}
	for i := range target.listed {
		target.listed[i].settings = r.settings
	}
	return target.listed, nil
}

// play runs the spec with its hooks, but does not end the game.
func (r *runner) play() {
	var broken *calls.Error
	if errors.As(r.engine.LoadMods(), &broken) {
		r.failures = append(r.failures, broken)
	} else if body := r.descend(false); body != vm.Nil {
		r.runExample(body)
	}
	for _, b := range slices.Backward(r.blocks) {
		r.callAll(b.hooks[hookLazyTeardown])
		r.callAll(b.hooks[hookTeardown])
	}
	r.finalize()
	r.held.nodes = nil // the driver has returned
}

// descend enters the blocks that enclose the spec and returns its function, or nil.
func (r *runner) descend(listing bool) vm.Value {
	var main *vm.Function
	err := r.obeyBustedFile()
	if err == nil {
		main, err = r.load(r.file.Name)
	}
	if err != nil {
		r.fail(err)
		return vm.Nil
	}
	body := r.held.add(main.Value())
	for _, step := range r.spec.path {
		b := &block{wanted: step, next: vm.Nil}
		if !r.declare(b, body) {
			return vm.Nil
		}
		r.blocks = append(r.blocks, b)
		if !r.callAll(b.hooks[hookSetup]) && !listing || !r.runExposed(b) {
			return vm.Nil
		}
		if body = b.next; body == vm.Nil {
			message := "this was not declared when its file ran again; a spec file must declare the same specs on every run"
			r.failures = append(r.failures, &calls.Error{Message: message, Site: r.spec.Site})
			return vm.Nil
		}
	}
	return body
}

func (r *runner) runExposed(b *block) bool {
	for _, body := range b.exposed {
		exposed := &block{next: vm.Nil}
		if !r.declare(exposed, body) || !r.callAll(exposed.hooks[hookSetup]) {
			return false
		}
	}
	return true
}

func (r *runner) runExample(body vm.Value) {
	for _, b := range r.blocks {
		if !r.callAll(b.hooks[hookLazySetup]) {
			return
		}
	}
	entered, ready := 0, true
	for ; ready && entered < len(r.blocks); entered++ {
		ready = r.callAll(r.blocks[entered].hooks[hookBeforeEach])
	}
	if ready {
		r.call(body)
	}
	r.finalize()
	for _, b := range slices.Backward(r.blocks[:entered]) {
		r.callAll(b.hooks[hookAfterEach])
	}
}

// finalize calls the functions given to finally, last first.
func (r *runner) finalize() {
	finalizers := r.finalizers
	r.finalizers = nil
	slices.Reverse(finalizers)
	r.callAll(finalizers)
}

func (r *runner) declare(b *block, body vm.Value) bool {
	r.declaring = b
	defer func() { r.declaring = nil }()
	return r.call(body)
}

// callAll calls every function, and reports whether all returned.
func (r *runner) callAll(functions []vm.Value) bool {
	ok := true
	for _, fn := range functions {
		ok = r.call(fn) && ok
	}
	return ok
}

func (r *runner) call(fn vm.Value) bool {
	err := r.engine.Drive(fn)
	if err != nil && !errors.Is(err.Cause, errPending{}) {
		r.fail(err)
	}
	return err == nil
}

func (r *runner) fail(err *vm.Error) { r.failures = append(r.failures, r.engine.ErrorFrom(err)) }
