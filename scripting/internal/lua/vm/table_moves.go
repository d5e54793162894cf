package vm

import "sandbox/lifetime"

// An object that a script moves within one table, by a swap or a sift, keeps the line that first put
// it there, since that is the line to blame if it stays.
//
// The translator finds the reads whose value may be stored again (see movesElement), and the machine
// remembers what each of them last read, and the element last taken out of a list. A store of one of
// those into the table that it came from is a move. All is forgotten when the callback ends.

// A movable is an element that may be on its way to another key of its table.
type movable struct {
	table *Table
	cell
}

// readsRemembered is how many reads of one function are told apart.
const readsRemembered = 8

type movables struct {
	read  [readsRemembered]movable
	taken movable
	// inUse is set unless all are empty.
	inUse bool
}

func (m *Machine) noteRead(slot uint16, t *Table, c cell) {
	m.movables.read[slot], m.movables.inUse = movable{t, c}, true
	t.flags |= lent
}

func (m *Machine) noteTaken(t *Table, c cell) {
	if last := m.movables.taken.table; last != nil {
		last.flags &^= robbed
	}
	m.movables.taken, m.movables.inUse = movable{t, c}, true
	t.flags |= robbed
}

// originOf returns the site that value had in t, if storing it there is a move. An element that was
// taken out only moves if it takes another's place: to add it again is a new store.
func (m *Machine) originOf(t *Table, value Value, replaces bool) (site *lifetime.Site, moved bool) {
	if taken := &m.movables.taken; replaces && taken.table == t && taken.value == value {
		return taken.site, true
	}
	t.flags &^= lent
	for i := range m.movables.read {
		if read := &m.movables.read[i]; read.table == t {
			t.flags |= lent
			if read.value == value {
				return read.site, true
			}
		}
	}
	return nil, false
}

func (m *Machine) forgetMovables() {
	if last := m.movables.taken.table; last != nil {
		last.flags &^= robbed
	}
	m.movables = movables{}
}
