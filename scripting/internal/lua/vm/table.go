package vm

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"sandbox/lifetime"
)

// A Table is a Lua table. It lists its sequence first, then its other keys in the order of their
// first store. Reads are its own methods, and writes the Machine's.
type Table struct {
	lifetime.Header
	id uint32

	sealed bool
	// indexed is set if the host is an Indexer.
	indexed bool
	// linked is set if a field may be a link.
	linked bool
	// hadMode is set once there has been a key __mode, which spares the collector looking for one.
	hadMode bool
	// isGlobals is set on a mod's globals, whose site has only the Mod.
	isGlobals bool
	watch     watch
	// unfilled is set until the first store, if the host is a FillWatcher.
	unfilled bool

	hash hashPart
	// array has the keys from 1 to its length. It may have holes, but its last value is not nil, and
	// the key after that is never in hash: so its length is the table's.
	array []cell

	metatable           *Table
	host                Host
	site, metatableSite *lifetime.Site
}

// A cell is a value with the line that stored it.
type cell struct {
	value Value
	site  *lifetime.Site
}

// NewTable returns an empty table with room for a sequence and for other keys.
func (m *Machine) NewTable(arrayCap, hashCap int) *Table {
	t := &Table{site: m.Here()}
	if arrayCap > 0 {
		t.array = make([]cell, 0, arrayCap)
	}
	if hashCap > 0 {
		t.hash.resize(hashCap)
	}
	m.note(t.bytes())
	return t
}

// NewGlobals returns a table that paths show as a mod's globals.
func (m *Machine) NewGlobals(mod string) *Table {
	t := m.NewTable(0, 64)
	t.isGlobals, t.site = true, &lifetime.Site{Mod: mod}
	return t
}

// Value returns the table as a Lua value.
func (t *Table) Value() Value { return t }

// Type is for gopher-lua.
func (*Table) Type() lua.LValueType { return lua.LTTable }

func (*Table) String() string { return "table" }

// Metatable returns the table's metatable, or nil.
func (t *Table) Metatable() *Table { return t.metatable }

// Clear drops the table's contents, sealed or not.
func (t *Table) Clear() { t.array, t.hash = nil, hashPart{} }

// Get returns the value under a key, without metamethods.
func (t *Table) Get(k Value) Value {
	prepared := keyOf(k)
	return t.get(&prepared)
}

// A Key is a value hashed once, to be looked up in several tables.
type Key struct{ key key }

// KeyOf prepares a value for [Table.Lookup].
func KeyOf(v Value) Key { return Key{keyOf(v)} }

// Lookup is Get for a Key.
func (t *Table) Lookup(k *Key) Value { return t.get(&k.key) }

// GetString is Get for a string.
func (t *Table) GetString(s string) Value {
	k := stringKey(s)
	return t.get(&k)
}

// GetInt is Get for an integer.
func (t *Table) GetInt(i int) Value {
	if uint(i-1) < uint(t.Len()) {
		return t.array[i-1].value
	}
	if t.hash.live == 0 {
		return Nil
	}
	return t.Get(Number(i))
}

// Len is Lua's # operator.
func (t *Table) Len() int {
	if t.sealed {
		return 0
	}
	return len(t.array)
}

// SiteOf returns the line that stored what is under a key, or nil.
func (t *Table) SiteOf(k Value) *lifetime.Site {
	prepared := keyOf(k)
	if c := t.find(&prepared); c != nil {
		return c.site
	}
	return nil
}

// All lists the keys and values. As in Lua, the loop may change or remove keys, but not add any.
func (t *Table) All() iter.Seq2[Value, Value] {
	if t.sealed {
		return func(func(Value, Value) bool) {}
	}
	return t.Sealed()
}

// Sealed is All, even for a sealed table.
func (t *Table) Sealed() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		for i := 0; i < len(t.array); i++ {
			if v := t.array[i].value; !isNil(v) && !yield(Number(i+1), v) {
				return
			}
		}
		for i := t.hash.nextLive(0); i < len(t.hash.entries); i = t.hash.nextLive(i + 1) {
			if e := &t.hash.entries[i]; !yield(e.key, e.read()) {
				return
			}
		}
	}
}

func (t *Table) get(k *key) Value {
	if c := t.find(k); c != nil && !t.sealed {
		return c.read()
	}
	return Nil
}

// find returns the cell for a key, if there is one. Its value may be nil.
func (t *Table) find(k *key) *cell {
	if uint(k.index-1) < uint(len(t.array)) {
		return &t.array[k.index-1]
	}
	if i := t.hash.find(k); i >= 0 {
		if k.constant {
			k.hint, t.hash.entries[i].key = int32(i), k.value // the same string, now identical too
		}
		return &t.hash.entries[i].cell
	}
	return nil
}

func (t *Table) bytes() int {
	return tableBytes + cap(t.array)*cellBytes + cap(t.hash.entries)*entryBytes + t.hash.bucketBytes()
}
