package vm

// Value returns the coroutine as a Lua value.
func (co *Coroutine) Value() Value { return co }
