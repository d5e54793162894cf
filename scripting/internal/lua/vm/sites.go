package vm

import "sandbox/lifetime"

// Here returns the line of a script that is running, or that called what is. It is nil if none did.
func (m *Machine) Here() *lifetime.Site {
	if m.observer != nil {
		return m.observer.Here(m.siteHere(false))
	}
	return m.siteHere(false)
}

// hasSiteFor reports whether the instruction's site is the right one for this frame. In a mod's own
// code it always is, since neither has a caller.
func (f *frame) hasSiteFor(in *instruction) bool { return in.site != nil && in.site.Caller == f.caller }

func (m *Machine) siteHere(computedKey bool) *lifetime.Site {
	// As a rule it is the running function or its caller, and the instruction has the answer.
	if frames := m.current.frames; len(frames) > 1 {
		f := &frames[len(frames)-1]
		if f.isGo() {
			f = &frames[len(frames)-2]
		}
		if !f.isGo() && f.hasSiteFor(f.at) && f.at.site.ComputedKey == computedKey {
			return f.at.site
		}
	}
	f := m.current.nearestScript()
	if f == nil {
		return nil
	}
	if !f.function.prototype.unit.source.Library {
		return f.line().site(computedKey)
	}
	site, in := m.withCaller(f.line(), computedKey), f.at
	if site.Caller != nil && site.Caller == f.caller && computedKey == (in.op == opSetIndex && in.when) {
		in.site = site
	}
	return site
}

// withCaller adds to a library's line the nearest line of a mod that led to it.
func (m *Machine) withCaller(l *line, computedKey bool) *lifetime.Site {
	site, caller := l.site(computedKey), &m.noCaller
	for t := m.current; t != nil && caller == &m.noCaller; t = t.resumer {
		caller = t.callerOf(len(t.frames) - 1)
	}
	if caller == &m.noCaller {
		return site
	}
	last := &l.joined[0]
	if computedKey {
		last = &l.joined[1]
	}
	if *last == nil || (*last).Caller != caller {
		*last = m.joinSites(site, caller)
	}
	return *last
}

// callerOf returns the line of the innermost frame, up to that depth, that is a script's and not a
// library's, or else the machine's noCaller. The frames that it passes remember the answer, so that a store
// costs no more deep inside a library than at its door.
func (t *thread) callerOf(top int) *lifetime.Site {
	caller, depth := &t.machine.noCaller, top
	for ; depth >= 0; depth-- {
		f := &t.frames[depth]
		if f.caller != nil {
			caller = f.caller
			break
		}
		if f.isScript() && !f.function.prototype.unit.source.Library {
			caller = f.site()
			break
		}
	}
	for depth++; depth <= top; depth++ {
		t.frames[depth].caller = caller
	}
	return caller
}

func (m *Machine) joinSites(site, caller *lifetime.Site) *lifetime.Site {
	pair := [2]*lifetime.Site{site, caller}
	joined := m.librarySites[pair]
	if joined == nil {
		// Code that loadstring makes could fill the cache without end.
		if m.librarySites == nil || len(m.librarySites) >= 1<<14 {
			m.librarySites = map[[2]*lifetime.Site]*lifetime.Site{}
		}
		joined = new(*site)
		joined.Caller = caller
		m.librarySites[pair] = joined
	}
	return joined
}
