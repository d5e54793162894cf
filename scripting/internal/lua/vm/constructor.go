package vm

import "sandbox/scripting/internal/lua/compile"

// newTable starts a constructor.
func (t *thread) newTable(f *frame, in *instruction) {
	m := t.machine
	m.Spend(objectSteps)
	table := allocateTable(int(in.b), int(in.c))
	if table.site = in.site; !f.hasSiteFor(in) || m.observer != nil {
		table.site = m.Here()
	}
	*t.window(f).at(in.a) = table.Value()
	m.note(table.bytes())
	m.checkMemory()
}

// setList stores a batch of a constructor's items, each under its own line.
func (t *thread) setList(f *frame, in *instruction) {
	m, p, first := t.machine, f.function.prototype, f.place(in.a)+1
	items, table := t.stack[first:][:t.count(in, first)], t.stack[first-1].table()
	m.Spend(len(items) / valuesPerStep)
	batch := p.compiled.At(int(in.pc)).C()
	if batch == 0 { // It is too big for C, so it is the next word.
		batch = int(p.compiled.At(int(in.pc) + 1))
	}
	offset, lines := (batch-1)*compile.ItemsPerBatch, p.itemLines[in.hash]
	fits := offset == len(table.array) && offset+len(items) <= cap(table.array) && len(table.entries) == 0
	if fits && !p.unit.helper && !p.unit.source.Library && m.observer == nil && !m.heap.Marking() {
		table.array = table.array[:offset+len(items)]
		for i, item := range items {
			table.array[offset+i] = cell{item, &lines[min(i, len(lines)-1)].plain}
		}
		table.trimArray()
		return
	}
	for i, item := range items {
		line := lines[min(i, len(lines)-1)]
		c := cell{item, &line.plain}
		if p.unit.helper {
			c.site = m.siteHere(false)
		} else if p.unit.source.Library {
			c.site = m.withCaller(line, false)
		}
		m.storeItem(table, offset+i+1, c)
	}
	table.trimArray()
	m.absorbSequence(table)
	m.checkMemory()
}
