package vm

import "sandbox/lifetime"

// PlainValues calls visit with the line that stored each entry that Trace does not list: a number,
// string or boolean under such a key.
func (t *Table) PlainValues(visit func(*lifetime.Site)) {
	for _, c := range t.array {
		if !isNil(c.value) && NodeOf(c.value) == nil {
			visit(c.site)
		}
	}
	for i := range t.hash.entries {
		if e := &t.hash.entries[i]; !isNil(e.value) && NodeOf(e.value) == nil && NodeOf(e.key) == nil {
			visit(e.site)
		}
	}
}
