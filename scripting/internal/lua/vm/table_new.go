package vm

import "sandbox/lifetime"

// NewTable returns an empty table with room for a sequence and for other keys.
func (m *Machine) NewTable(arrayCap, hashCap int) *Table {
	t := allocateTable(arrayCap, hashCap)
	t.site = m.Here()
	m.note(t.bytes())
	return t
}

// NewGlobals returns a table that paths show as a mod's globals.
func (m *Machine) NewGlobals(mod string) *Table {
	t := m.NewTable(0, 64)
	t.flags, t.site = t.flags|isGlobals, &lifetime.Site{Mod: mod}
	return t
}

// tableWith is a table with its first storage, so that a small table takes one allocation.
type tableWith[Storage any] struct {
	table   Table
	storage Storage
}

func allocateTable(arrayCap, hashCap int) *Table {
	var t *Table
	switch {
	case hashCap > 0:
		t = allocateRecord(hashCap)
	case arrayCap == 0 || arrayCap > 4:
		t = new(Table)
	case arrayCap <= 2:
		both := new(tableWith[[2]cell])
		both.table.array = both.storage[:0:arrayCap]
		return &both.table
	default:
		both := new(tableWith[[4]cell])
		both.table.array = both.storage[:0:arrayCap]
		return &both.table
	}
	if arrayCap > 0 {
		t.array = make([]cell, 0, arrayCap)
	}
	return t
}

func allocateRecord(capacity int) *Table {
	var t *Table
	var storage []entry
	switch capacity {
	case 1:
		both := new(tableWith[[1]entry])
		t, storage = &both.table, both.storage[:]
	case 2:
		both := new(tableWith[[2]entry])
		t, storage = &both.table, both.storage[:]
	case 3:
		both := new(tableWith[[3]entry])
		t, storage = &both.table, both.storage[:]
	case 4:
		both := new(tableWith[[4]entry])
		t, storage = &both.table, both.storage[:]
	case 5, 6:
		both := new(tableWith[[6]entry])
		t, storage = &both.table, both.storage[:]
	default:
		t = new(Table)
		t.resizeEntries(capacity)
		return t
	}
	t.entries = storage[:0:capacity]
	return t
}
