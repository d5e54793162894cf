package vm

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// Entries visits, as [Table.Entries] does, the strings that a suspended coroutine may be adding to:
// those in locals that it assigns, and can still read.
func (co *Coroutine) Entries(visit EntryVisitor) {
	const shortest = 16
	if co.body != nil || co.status != Suspended {
		return
	}
	t := co.thread
	for depth := range t.frames {
		f := &t.frames[depth]
		if !f.isScript() {
			continue
		}
		p := f.function.prototype
		for _, held := range p.holdingsAt(f.at).registers {
			index := int(f.base) + held.register
			if held.name == "" || !held.readable || index >= len(t.stack) {
				continue
			}
			if length := stringLength(t.stack[index]); length >= shortest {
				if site := p.assignmentOf(held); site != nil {
					visit(site, nil, index, length)
				}
			}
		}
	}
}

// assignmentOf returns the line that joins strings into a local, or else the last that assigns it, or
// nil. Registers remember no line, so that assigning one costs nothing.
func (p *prototype) assignmentOf(local holding) (site *lifetime.Site) {
	for pc, in := range p.compiled.Instructions() {
		if in.Op() != compile.OpConcat && in.Op() != compile.OpMove || in.A() != local.register {
			continue
		}
		if p.compiled.LocalCount(pc) <= local.register || p.compiled.Locals(pc)[local.register].Name != local.name {
			continue
		}
		if site = &p.lines[pc].plain; in.Op() == compile.OpConcat {
			break
		}
	}
	return site
}
