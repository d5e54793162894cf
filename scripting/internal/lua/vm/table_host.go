package vm

import "sandbox/lifetime"

// A Host is the engine object or class behind a table. A reference to the table is traced as one
// to its Host. If it has a method Label() string, paths use that for it as a key.
type Host interface {
	lifetime.Node
	// Store is called before a script stores into a watched or sealed table. It may raise an error. It returns
	// the value to store, or Go's nil to store nothing.
	Store(key, value Value) Value
}

// An Indexer is a Host that answers, in place of __index, for the keys that its table lacks.
type Indexer interface {
	// Index returns the value for a key, or Nil. It may raise an error.
	Index(key Value) Value
}

// A FillWatcher is a Host that need not hold its table's Node until Filled, which is called before
// the first store of any kind.
type FillWatcher interface {
	Filled()
}

type watch uint8

const (
	watchNothing watch = iota
	watchNewKeys
	watchAllKeys
)

// InitTable makes an empty table in place, for a Host that has it as a field.
func (m *Machine) InitTable(t *Table) {
	t.site = m.Here()
	m.note(tableBytes)
}

// Prefetch reads a table's first fields, to bring them into the processor's cache. The result means
// nothing, but keeps the compiler from dropping the reads.
func (t *Table) Prefetch() (sum uint32) {
	for i := range min(len(t.hash.entries), smallHash) {
		sum += t.hash.entries[i].hash
	}
	return sum
}

// SetHost gives a new table its Host, which must hold the table's Node.
func (t *Table) SetHost(h Host) {
	t.host = h
	_, t.indexed = h.(Indexer)
	_, t.unfilled = h.(FillWatcher)
}

// Host returns the table's Host, or nil.
func (t *Table) Host() Host { return t.host }

// Node returns the node that holds the table's contents.
func (t *Table) Node() lifetime.Node { return t }

// Watch has the Host's Store called for keys that the table lacks, or for all keys.
func (t *Table) Watch(all bool) {
	t.watch = watchNewKeys
	if all {
		t.watch = watchAllKeys
	}
}

// Seal makes the table look empty. It still holds its contents, which Sealed lists.
func (t *Table) Seal() { t.sealed = true }

// Unseal undoes Seal.
func (t *Table) Unseal() { t.sealed = false }

// IsSealed reports whether the table is sealed.
func (t *Table) IsSealed() bool { return t.sealed }
