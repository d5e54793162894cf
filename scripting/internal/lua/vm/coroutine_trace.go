package vm

import "sandbox/lifetime"

// Trace lists an unstarted coroutine's function, or a suspended one's stack. What a running or
// normal coroutine holds is listed by Stacks.
func (co *Coroutine) Trace(tracer *lifetime.Tracer) {
	switch {
	case co.body != nil:
		tracer.Hold(co.body, 0)
	case co.status == Suspended:
		co.thread.traceFrames(tracer, true)
		tracer.ClearLater(co)
	}
}

// Weakness is constant: a coroutine that has run is traced again anyway.
func (*Coroutine) Weakness() uint8 { return 1 }

// ClearWeak empties the locals, varargs and upvalues that the coroutine did not hold and that have been
// collected. Otherwise its stack would hold them again when it next ran.
func (co *Coroutine) ClearWeak(gone func(lifetime.Node) bool) {
	t := co.thread
	if t == nil {
		return
	}
	forget := func(v *Value) {
		if v.isReference() && gone(NodeOf(*v)) {
			*v = Nil
		}
	}
	for i := range t.stack {
		forget(&t.stack[i])
	}
	for i := range t.frames {
		for _, v := range t.frames[i].function.upvalues {
			forget(v.value)
		}
	}
}

// Describe explains a reference that Trace listed.
func (co *Coroutine) Describe(slot int) lifetime.Reference {
	t := co.thread
	if t == nil || len(t.frames) == 0 {
		return lifetime.Reference{Via: lifetime.ViaFunction, Site: co.site}
	}
	depth := len(t.frames) - 1
	for depth > 0 && t.frames[depth].start() > slot {
		depth--
	}
	f := &t.frames[depth]
	reference := lifetime.Reference{Via: lifetime.ViaLocal, Name: "(temporary)", Site: co.suspendedAt(depth)}
	switch {
	case slot == f.start():
		reference.Via, reference.Name = lifetime.ViaFunction, f.function.Identify().Name
	case slot < int(f.base):
		reference.Name = "..."
	case !f.isGo():
		for _, h := range f.function.prototype.holdingsAt(f.at).registers {
			if int(f.base)+h.register == slot && h.name != "" {
				reference.Name = h.name
			}
		}
	}
	return reference
}

// suspendedAt is the line of the frame at a depth, or that of the nearest script below it. A library's
// has its Caller.
func (co *Coroutine) suspendedAt(depth int) *lifetime.Site {
	var inLibrary *lifetime.Site
	for ; depth >= 0; depth-- {
		switch f := &co.thread.frames[depth]; {
		case !f.isScript():
		case f.function.prototype.unit.source.Library:
			if inLibrary == nil {
				inLibrary = new(*f.site())
			}
		case inLibrary != nil:
			inLibrary.Caller = f.site()
			return inLibrary
		default:
			return f.site()
		}
	}
	if inLibrary != nil {
		return inLibrary
	}
	return co.site
}

// Identify gives the line that made the coroutine.
func (co *Coroutine) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindCoroutine, Site: co.site, Bytes: co.bytes()}
}

func (co *Coroutine) bytes() int {
	if co.thread == nil {
		return coroutineBytes
	}
	return coroutineBytes + co.thread.bytes()
}

func (co *Coroutine) weigh(c *census) {
	c.bytes += coroutineBytes
	if co.thread != nil {
		co.thread.weigh(c)
	}
}
