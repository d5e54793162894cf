package vm

import "sandbox/lifetime"

// A Host is the engine object or class behind a table. A reference to the table is traced as one
// to its Host. If it has a method Label() string, paths use that for it as a key.
type Host interface {
	lifetime.Node
	// Store is called before a script stores into a watched or sealed table. It may raise an error.
	// It returns the value to store, and false to store nothing.
	Store(key, value Value) (Value, bool)
}

// An Indexer is a Host that answers, in place of __index, for the keys that its table lacks.
type Indexer interface {
	// Index returns the value for a key. If there is none, it may return a function or a table to go on
	// with, as an __index is. It may raise an error.
	Index(key Value) (value, fallback Value)
}

// SetDefaults is for the metatable of Indexers' tables. It promises that, unless its table is sealed, each
// of them answers for a name as a read of defaults would, but for the names given to [Machine.ReserveNames].
// Where that read finds nothing, and passes a table that has the key "__index", the Indexer is asked.
func (t *Table) SetDefaults(defaults *Table) { t.ensureExtras().defaults = defaults }

// ReserveNames lists names that an Indexer is always asked about. Call it before any script runs.
func (m *Machine) ReserveNames(names ...string) {
	for _, name := range names {
		m.hostNames[name] = true
	}
}

// A FillWatcher is a Host that need not hold its table's Node until Filled, which is called before
// the first store of any kind.
type FillWatcher interface {
	Filled()
}

// A HostedTable is the memory of a table with a Host, which may have it as a field.
type HostedTable struct {
	table Table
	host  Host
}

// InitTable makes an empty table in place, with room for that many keys. The Host must hold its Node.
func (m *Machine) InitTable(place *HostedTable, h Host, hashCap int) *Table {
	t := &place.table
	place.host, t.site, t.flags = h, m.Here(), hosted
	if _, ok := h.(Indexer); ok {
		t.flags |= indexed
	}
	if _, ok := h.(FillWatcher); ok {
		t.flags |= unfilled
	}
	if hashCap > 0 {
		t.resizeEntries(hashCap)
	}
	m.note(t.bytes())
	return t
}

// NewHostedTable is InitTable in memory of its own.
func (m *Machine) NewHostedTable(h Host, hashCap int) *Table {
	return m.InitTable(new(HostedTable), h, hashCap)
}

// Prefetch reads a table's first fields, to bring them into the processor's cache. The result means
// nothing, but keeps the compiler from dropping the reads.
func (t *Table) Prefetch() (sum uint32) {
	for i := range min(len(t.entries), smallHash) {
		sum += t.entries[i].hash
	}
	return sum
}

// Host returns the table's Host, or nil.
func (t *Table) Host() Host {
	if t.flags&hosted == 0 {
		return nil
	}
	return t.host()
}

// Node returns the node that holds the table's contents.
func (t *Table) Node() lifetime.Node { return t }

// Watch has the Host's Store called for keys that the table lacks, or for all keys.
func (t *Table) Watch(all bool) {
	t.flags = t.flags&^watchAll | watchNew
	if all {
		t.flags |= watchAll
	}
}

// Seal makes the table look empty. It still holds its contents, which Sealed lists.
func (t *Table) Seal() { t.flags |= sealed }

// Unseal undoes Seal.
func (t *Table) Unseal() { t.flags &^= sealed }

// IsSealed reports whether the table is sealed.
func (t *Table) IsSealed() bool { return t.flags&sealed != 0 }
