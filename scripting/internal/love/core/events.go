package core

import "sandbox/scripting/internal/lua/vm"

// Events is the queue that love.event.poll reads. It is a Lua table, so the collector sees what is in it.
type Events struct {
	m *vm.Machine
	// queue has each event as its number of values and then those values, from head up to tail.
	queue      *vm.Table
	head, tail int
}

// maxQueued bounds the values that wait for a game which never polls. Later events are dropped, as SDL's are.
const maxQueued = 1 << 16

// Push adds an event, such as "keypressed", with the arguments for its callback.
func (q *Events) Push(name string, args ...vm.Value) {
	if q.tail > maxQueued {
		return
	}
	held := make([]vm.Value, len(args))
	for i, arg := range args {
		held[i] = ToHeld(arg)
	}
	q.add(vm.Number(float64(len(args) + 1)))
	q.add(vm.String(name))
	for _, arg := range held {
		q.add(arg)
	}
}

func (q *Events) add(v vm.Value) {
	q.tail++
	q.m.SetByEngine(q.queue, vm.Number(float64(q.tail)), v)
}

// Poll returns the oldest event's name and arguments from a call, or nothing if none waits.
func (q *Events) Poll(c *vm.Call) int {
	if q.IsEmpty() {
		return 0
	}
	count, _ := vm.AsNumber(q.queue.GetInt(q.head + 1))
	for i := range int(count) {
		c.Push(FromHeld(q.queue.GetInt(q.head + 2 + i)))
	}
	if q.head += 1 + int(count); q.IsEmpty() {
		q.Clear()
	}
	return int(count)
}

// IsEmpty reports whether no event waits.
func (q *Events) IsEmpty() bool { return q.head == q.tail }

// Clear drops the events that wait.
func (q *Events) Clear() {
	q.queue.Clear()
	q.head, q.tail = 0, 0
}
