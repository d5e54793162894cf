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

// ClearWeak empties the locals that the coroutine did not hold and that have been collected.
// Otherwise its stack would hold them again when it next ran.
func (co *Coroutine) ClearWeak(gone func(lifetime.Node) bool) {
	if co.thread == nil {
		return
	}
	registers := co.thread.reg.array[:co.thread.reg.top]
	for i, v := range registers {
		if node := NodeOf(v); node != nil && gone(node) {
			registers[i] = Nil
		}
	}
}

// Describe explains a reference that Trace listed.
func (co *Coroutine) Describe(slot int) lifetime.Reference {
	if co.thread == nil || co.thread.depth() == 0 {
		return lifetime.Reference{Via: lifetime.ViaFunction, Site: co.site}
	}
	f := co.thread.currentFrame
	for f.Base > slot && f.Parent != nil {
		f = f.Parent
	}
	reference := lifetime.Reference{Via: lifetime.ViaLocal, Name: "(temporary)", Site: co.suspendedAt(f)}
	switch {
	case slot == f.Base:
		reference.Via, reference.Name = lifetime.ViaFunction, functionOf(f.Fn).Identify().Name
	case slot < f.LocalBase:
		reference.Name = "..."
	case !f.Fn.IsG:
		for _, h := range f.prototype().holdingsAt(f.step()) {
			if f.LocalBase+h.register == slot && h.name != "" {
				reference.Name = h.name
			}
		}
	}
	return reference
}

// suspendedAt is f's line, or that of the nearest script below it. A library's has its Caller.
func (co *Coroutine) suspendedAt(f *frame) *lifetime.Site {
	var inLibrary *lifetime.Site
	for ; f != nil; f = f.Parent {
		switch {
		case !f.isScript():
		case f.prototype().unit.source.Library:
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
