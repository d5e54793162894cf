package api

import (
	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A task is a coroutine that the engine resumes.
type task struct {
	api       *timerAPI
	coroutine *vm.Coroutine
	// body is only for naming the task in an error; the coroutine holds it.
	body         vm.Value
	registration *actors.Registration
	// waits is set when the coroutine has yielded through wait or wait_for.
	waits bool
}

func (b *timerAPI) luaStartTask(c *vm.Call, o *object.Instance) int {
	body := c.Function(2)
	t := &task{api: b, coroutine: b.M.NewCoroutine(body), body: body.Value()}
	t.registration = o.Object.NewTask(t)
	t.Call(t.registration, []actors.Value{o.Entity})
	return b.ReturnToken(c, t.registration)
}

func (t *task) Node() lifetime.Node { return t.coroutine }

func (t *task) Call(registration *actors.Registration, args []actors.Value) {
	b, owner := t.api, registration.Owner().Entity()
	if t.coroutine.Status() != vm.Suspended || !b.MayCall(t.body) {
		registration.Cancel() // a script has resumed the coroutine by itself, or it keeps hitting a limit
		return
	}
	outer := b.running
	b.running, t.waits = t, false
	b.Depth++
	_, err := b.M.Resume(t.coroutine, object.AppendValues(nil, args)...)
	b.Depth--
	b.running = outer
	switch {
	case err != nil:
		b.Failed(owner, t.body, err)
		registration.Cancel()
	case t.coroutine.Status() == vm.Dead:
		registration.Cancel()
	case !t.waits:
		registration.Sleep(0) // a bare coroutine.yield waits for the next frame
	}
}

// runningTask returns the task that a wait would suspend.
func (b *timerAPI) runningTask(c *vm.Call, name string) *task {
	t := b.running
	switch {
	case t == nil || b.M.Current() != t.coroutine:
		c.Errorf("%s can only be called in a task; start one with obj:start_task(function(obj) ... end)", name)
	case !c.CanYield():
		c.Errorf("%s cannot suspend the task from inside a callback, or a function that sort or gsub calls; "+
			"start another with obj:start_task", name)
	}
	return t
}

func (b *timerAPI) luaWait(c *vm.Call) int {
	seconds := 0.0
	if c.Arg(1) != vm.Nil {
		seconds = object.SecondsArg(c, 1)
	}
	t := b.runningTask(c, "wait")
	t.waits = true
	t.registration.Sleep(seconds)
	return c.Yield()
}

func (b *timerAPI) luaWaitFor(c *vm.Call) int {
	source, event := object.ObjectArg(c, 1), c.String(2)
	t := b.runningTask(c, "wait_for")
	if owner := t.registration.Owner(); owner != nil {
		b.mistakes.Listening(object.InstanceFor(owner.Entity()).Class, event)
	}
	if !t.registration.Await(source.Object, event) && t.registration.Owner() != nil {
		return c.Return(vm.False)
	}
	t.waits = true
	return c.Yield()
}
