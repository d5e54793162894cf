package scripting

import (
	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A task is a coroutine that the engine resumes.
type task struct {
	engine    *Engine
	coroutine *vm.Coroutine
	// body is only for naming the task in an error; the coroutine holds it.
	body vm.Value
	tie  *actors.Tie
	// waits is set when the coroutine has yielded through wait or wait_for.
	waits bool
}

func (e *Engine) luaStartTask(c *vm.Call, o *instance) int {
	body := c.Function(2)
	t := &task{engine: e, coroutine: e.m.NewCoroutine(body), body: body.Value()}
	t.tie = o.base.NewTask(t)
	t.Call(t.tie, []actors.Value{o.Entity})
	return e.returnToken(c, t.tie)
}

func (t *task) Node() lifetime.Node { return t.coroutine }

func (t *task) Call(tie *actors.Tie, args []actors.Value) {
	e, owner := t.engine, tie.Owner().Entity()
	if t.coroutine.Status() != vm.Suspended || !e.mayCall(t.body) {
		tie.Cancel() // a script has resumed the coroutine by itself, or it keeps hitting a limit
		return
	}
	outer := e.calls.task
	e.calls.task, t.waits = t, false
	e.calls.depth++
	_, err := e.m.Resume(t.coroutine, appendValues(nil, args)...)
	e.calls.depth--
	e.calls.task = outer
	switch {
	case err != nil:
		e.failed(owner, t.body, err)
		tie.Cancel()
	case t.coroutine.Status() == vm.Dead:
		tie.Cancel()
	case !t.waits:
		tie.Sleep(0) // a bare coroutine.yield waits for the next frame
	}
}

// runningTask returns the task that a wait would suspend.
func (e *Engine) runningTask(c *vm.Call, name string) *task {
	t := e.calls.task
	switch {
	case t == nil || e.m.Current() != t.coroutine:
		c.Errorf("%s can only be called in a task; start one with obj:start_task(function(obj) ... end)", name)
	case !c.CanYield():
		c.Errorf("%s cannot suspend the task from inside a callback, metamethod, iterator or sort; "+
			"start another with obj:start_task", name)
	}
	return t
}

func (e *Engine) luaWait(c *vm.Call) int {
	seconds := 0.0
	if c.Arg(1) != vm.Nil {
		seconds = secondsArg(c, 1)
	}
	t := e.runningTask(c, "wait")
	t.waits = true
	t.tie.Sleep(seconds)
	return c.Yield()
}

func (e *Engine) luaWaitFor(c *vm.Call) int {
	source, event := objectArg(c, 1), c.String(2)
	t := e.runningTask(c, "wait_for")
	if !t.tie.Await(source.base, event) && t.tie.Owner() != nil {
		return c.Return(vm.False)
	}
	t.waits = true
	return c.Yield()
}
