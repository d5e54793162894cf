// Package threads binds love.thread. A thread is a coroutine with globals of its own. It runs between
// frames, until it sleeps, waits, or finds a channel empty, so a run with threads repeats too.
package threads

import (
	_ "embed"
	"math"
	"slices"
	"strings"
	"sync"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/files"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
)

//go:embed waiting.lua
var waitingSource string

var waitingChunk = sync.OnceValue(func() *compile.Chunk { return vm.CompileHelper("waiting", waitingSource) })

// A scheduler is love.thread's state.
type scheduler struct {
	*core.Game
	newRealm func(love *vm.Table) *modules.Realm
	threads  *core.Type[*thread]
	channels *core.Type[*channel]
	running  []*thread
}

type thread struct {
	core.Thing
	name      string
	code      []byte
	realm     *modules.Realm
	coroutine *vm.Coroutine
	// wakesIn is the frame before which a sleeping thread does not go on.
	wakesIn int
	failure vm.Value
}

func (t *thread) ExtraBytes() int { return len(t.code) }

// Open adds the module. newRealm makes a thread's globals, around its own table love.
func Open(g *core.Game, newRealm func(love *vm.Table) *modules.Realm) {
	s := &scheduler{Game: g, newRealm: newRealm, threads: core.NewType[*thread](g, "Thread")}
	s.threads.Methods([]core.Method[*thread]{
		{Name: "start", Call: s.start},
		{Name: "isRunning", Call: func(c *vm.Call, t *thread) int { return c.Return(vm.Bool(t.coroutine != nil)) }},
		{Name: "getError", Call: func(c *vm.Call, t *thread) int { return c.Return(t.failure) }},
	})
	g.Module("thread").Add(append(s.openChannels(), core.Function{Name: "newThread", Call: s.newThread}))
	g.Held.KeepValue("love of threads", s.copyOf(g.Love).Value()) // before the game adds its callbacks
	g.Hooks.AfterFrame = append(g.Hooks.AfterFrame, func() { s.runAll(false) })

	helper := g.M.LoadCompiledHelper(waitingChunk(), g.M.NewTable(0, 0))
	// The helper only makes functions, so it cannot fail.
	waits, _ := g.M.Run(vm.CallbackBudget, helper.Value(), g.M.NewFunction("pass", s.pass).Value(), s.channels.Table.Value(), s.threads.Table.Value())
	for i, members := range []*core.Members{&s.channels.Members, &s.threads.Members} {
		functions, _ := vm.AsTable(waits[i])
		members.AddFromLua(functions)
	}
}

func (s *scheduler) copyOf(love *vm.Table) *vm.Table {
	duplicate := s.M.NewTable(0, 32)
	for name, value := range love.All() {
		s.M.SetByEngine(duplicate, name, value)
	}
	return duplicate
}

func (s *scheduler) newThread(c *vm.Call) int {
	const longestName = 1024
	t := &thread{failure: vm.Nil}
	if text, isText := vm.AsString(c.Arg(1)); isText && (len(text) >= longestName || strings.Contains(text, "\n")) {
		t.name, t.code = "string", []byte(text)
	} else {
		t.name, t.code = s.FileArg(c, 1)
	}
	return c.Return(s.threads.New(t))
}

func (s *scheduler) start(c *vm.Call, t *thread) int {
	if t.coroutine != nil {
		return c.Return(vm.False)
	}
	const costOfGlobals = 5000
	s.M.Spend(costOfGlobals)
	arguments := s.M.NewTable(c.Count(), 1)
	for i := 2; i <= c.Count(); i++ {
		s.M.SetInt(arguments, i-1, s.copyArg(c, i))
	}
	s.M.SetString(arguments, "n", vm.Number(float64(c.Count()-1)))
	t.realm, t.failure, t.wakesIn = s.newRealm(s.copyOf(s.Held.Table("love of threads"))), vm.Nil, 0
	main, err := files.Compile(s.Game, t.realm, t.name, t.code)
	if err != nil {
		s.end(t, err)
		return c.Return(vm.True)
	}
	t.coroutine = s.M.NewCoroutine(main)
	t.KeepValue("coroutine", t.coroutine.Value())
	t.KeepValue("arguments", arguments.Value())
	s.running = append(s.running, t)
	s.Held.Add("running threads", t)
	return c.Return(vm.True)
}

// runAll gives each thread a turn, and reports whether there was any. Hurry wakes those that sleep.
func (s *scheduler) runAll(hurry bool) (ran bool) {
	for _, t := range slices.Clone(s.running) {
		if t.coroutine != nil && t.coroutine.Status() == vm.Suspended && (hurry || t.wakesIn <= s.Game.Game.Stage.Frame) {
			s.run(t)
			ran = true
		}
	}
	return ran
}

func (s *scheduler) run(t *thread) {
	var arguments []vm.Value
	if list, isFirstTurn := vm.AsTable(t.KeptValue("arguments")); isFirstTurn {
		count, _ := vm.AsNumber(list.GetString("n"))
		for i := range int(count) {
			arguments = append(arguments, s.receive(list.GetInt(i+1)))
		}
		t.Drop("arguments")
	}
	outerThread, outerRealm := s.Thread, s.Realm
	s.Thread, s.Realm = t.coroutine, t.realm
	results, err := s.M.Resume(t.coroutine, arguments...)
	s.Thread, s.Realm = outerThread, outerRealm
	if err != nil || t.coroutine.Status() == vm.Dead {
		s.end(t, err)
	} else if seconds, _ := vm.AsNumber(append(results, vm.Nil)[0]); seconds > 0 {
		t.wakesIn = s.Game.Game.Stage.Frame + int(min(math.Round(seconds/s.Clock.Step), math.MaxInt32))
	}
}

func (s *scheduler) end(t *thread, err *vm.Error) {
	if err != nil {
		t.failure = vm.String(err.Message)
		s.Events.Push("threaderror", t.Value(), t.failure)
	}
	t.coroutine = nil
	t.realm.Discard()
	t.realm = nil
	t.Drop("coroutine")
	s.running = slices.DeleteFunc(s.running, func(other *thread) bool { return other == t })
	s.Held.Remove("running threads", t)
}

func (s *scheduler) canYield(c *vm.Call) bool {
	return s.Thread != nil && s.M.Current() == s.Thread && c.CanYield()
}

// pass lets the other threads run while the caller waits. Its argument is the timeout, if there is one.
func (s *scheduler) pass(c *vm.Call) int {
	if s.canYield(c) {
		return c.Yield()
	}
	if !s.runAll(true) && c.Arg(1) == vm.Nil {
		c.Errorf("this would wait for ever: no other thread is running")
	}
	return 0
}
