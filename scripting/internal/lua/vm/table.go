package vm

import (
	"iter"

	"sandbox/lifetime"
)

// A Table is a Lua table. It lists its sequence first, then its other keys in the order of their
// first store. Reads are its own methods, and writes the Machine's.
type Table struct {
	lifetime.Header
	flags tableFlags
	// indexEntry is where the entry for "__index" is, counted from 1. It is 0 if there is none, and
	// farEntry if it has to be searched for.
	indexEntry uint16

	// entries is the hash part: see table_hash.go.
	entries []entry
	// keyBits has one bit, chosen by its hash, set for each entry. So most misses need no search.
	keyBits   uint64
	metatable *Table
	// array has the keys from 1 to its length. It may have holes, but its last value is not nil, and
	// the key after that is never among the entries: so its length is the table's.
	array []cell

	// live counts the entries that have a value.
	live int32
	// cursor is one past the entry last listed, or 0. That entry is never dropped, so a loop that
	// removes its key and adds another goes on, though Lua does not promise it.
	cursor int32

	extras              *extras
	site, metatableSite *lifetime.Site
}

// extras is what most tables do without.
type extras struct {
	// defaults is set on the metatable of an Indexer's table: see [Table.SetDefaults].
	defaults *Table
	// buckets has the head of each chain of entries, counted from 1. A small table has none.
	buckets []int32
	// first is where live entries begin, so that emptying a table by next(t) is not quadratic.
	first int32
	id    uint32
}

type tableFlags uint16

const (
	sealed      tableFlags = 1 << iota
	hosted                 // it has a Host
	indexed                // its Host is an Indexer
	unfilled               // its Host is a FillWatcher, and nothing has been stored yet
	linked                 // a field may be a link
	watchNew               // its Host is asked about new keys
	watchAll               // its Host is asked about every store
	isGlobals              // it is a mod's globals, and its site has only the Mod
	hadMode                // it has had the key "__mode"
	hadNewIndex            // it has had the key "__newindex"
	bucketed               // it has buckets
	traversed              // an entry was listed since a key was last added
	emptied                // all the entries were dropped since a key was last added
	lent                   // an element was read that may be stored in it again: see table_moves.go
	robbed                 // likewise, an element was taken out
)

// A cell is a value with the line that stored it.
type cell struct {
	value Value
	site  *lifetime.Site
}

func (t *Table) ensureExtras() *extras {
	if t.extras == nil {
		t.extras = new(extras)
	}
	return t.extras
}

// Metatable returns the table's metatable, or nil.
func (t *Table) Metatable() *Table { return t.metatable }

// Clear drops the table's contents, sealed or not.
func (t *Table) Clear() {
	if t.flags&hosted == 0 { // Any other may have its first storage in its own allocation.
		clear(t.array)
		clear(t.entries)
	}
	t.array, t.entries, t.live, t.cursor = nil, nil, 0, 0
	t.forgetEntries()
}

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
	if t.live == 0 {
		return Nil
	}
	k := stringKey(s)
	return t.get(&k)
}

// GetInt is Get for an integer.
func (t *Table) GetInt(i int) Value {
	if uint(i-1) < uint(len(t.array)) && t.flags&sealed == 0 {
		return t.array[i-1].value
	}
	return t.getOutsideArray(i)
}

func (t *Table) getOutsideArray(i int) Value {
	if t.live == 0 {
		return Nil
	}
	k := indexKey(i)
	return t.get(&k)
}

// Len is Lua's # operator.
func (t *Table) Len() int {
	if t.flags&sealed != 0 {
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
	return func(yield func(Value, Value) bool) {
		if !t.IsSealed() {
			t.Sealed()(yield)
		}
	}
}

// Sealed is All, even for a sealed table.
func (t *Table) Sealed() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		for i := 0; i < len(t.array); i++ {
			if v := t.array[i].value; !v.isNil() && !yield(number(float64(i+1)), v) {
				return
			}
		}
		for i := t.nextLive(0); i < len(t.entries); i = t.nextLive(i + 1) {
			if e := &t.entries[i]; !yield(e.key, e.read()) {
				return
			}
		}
	}
}

func (t *Table) get(k *key) Value {
	if c := t.find(k); c != nil && t.flags&sealed == 0 {
		return c.read()
	}
	return Value{}
}

// find returns the cell for a key, if there is one. Its value may be nil.
func (t *Table) find(k *key) *cell {
	if uint(k.index-1) < uint(len(t.array)) {
		return &t.array[k.index-1]
	}
	if i := t.findEntry(k); i >= 0 {
		return &t.entries[i].cell
	}
	return nil
}

func (t *Table) bytes() int {
	bytes := tableBytes + cap(t.array)*cellBytes + cap(t.entries)*entryBytes
	if t.flags&hosted != 0 {
		bytes += hostedBytes - tableBytes
	}
	if t.extras != nil {
		bytes += extrasBytes + 4*len(t.extras.buckets)
	}
	return bytes
}
