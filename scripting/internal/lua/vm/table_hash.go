package vm

import (
	"math"
	"math/bits"
)

// A table keeps its entries in the order of their insertion. A removed entry stays, with a nil value,
// since next may yet be asked for the one after it. Removed entries go when a new key needs room, when
// the last key is removed, and when most are dead while no traversal can be under way.
//
// Those rules decide the order of pairs, since a key that comes back takes its old place if that is
// still there. Stored replays depend on them.

type entry struct {
	key Value
	cell
	hash uint32
	// next is the following entry of the bucket's chain, counted from 1.
	next int32
}

// smallHash is the most entries that are searched one by one.
const smallHash = 8

// farEntry stands for a position that is too large to be remembered.
const farEntry = math.MaxUint16

// findEntry returns the position of a key's entry, live or removed, or -1.
func (t *Table) findEntry(k *key) int {
	hash := k.fullHash()
	if t.keyBits&nameBit(hash) == 0 {
		return -1
	}
	if t.flags&bucketed == 0 {
		for i := range t.entries {
			if e := &t.entries[i]; e.hash == hash && (e.key == k.value || RawEqual(e.key, k.value)) {
				return i
			}
		}
		return -1
	}
	for link := *t.bucket(hash); link != 0; {
		e := &t.entries[link-1]
		if e.hash == hash && (e.key == k.value || RawEqual(e.key, k.value)) {
			return int(link - 1)
		}
		link = e.next
	}
	return -1
}

// searchAll and searchBucket return the position of an entry with a hash, or -1 if there is none. Go
// inlines them, so the loop can afford them, but the entry may be another key's.
func (t *Table) searchAll(hash uint32) int {
	i := len(t.entries) - 1
	for i >= 0 && t.entries[i].hash != hash {
		i--
	}
	return i
}

func (t *Table) searchBucket(hash uint32) int {
	i := int(*t.bucket(hash)) - 1
	for i >= 0 && t.entries[i].hash != hash {
		i = int(t.entries[i].next) - 1
	}
	return i
}

// placeInRun returns the entry of a whole number if the table was filled with a run of them, and
// otherwise -1. A list that starts at 2, or a grid under y * width + x, is thus read as an array is.
func (t *Table) placeInRun(index int) int {
	if len(t.entries) > 0 {
		if i := index - int(t.entries[0].key.float()); uint(i) < uint(len(t.entries)) && t.entries[i].key == number(float64(index)) {
			return i
		}
	}
	return -1
}

func (t *Table) bucket(hash uint32) *int32 {
	return &t.extras.buckets[int(hash)&(len(t.extras.buckets)-1)]
}

// appendEntry adds an entry for a key that has none. There must be room.
func (t *Table) appendEntry(k *key, c cell) {
	i := len(t.entries)
	t.entries = t.entries[:i+1]
	e := &t.entries[i]
	e.key, e.value, e.site, e.hash = k.value, c.value, c.site, k.fullHash()
	t.chain(i)
	t.live++
	t.flags &^= traversed | emptied
	switch e.hash {
	case eventIndex.hash:
		if RawEqual(e.key, eventIndex.value) {
			t.indexEntry = uint16(min(i+1, farEntry))
		}
	case eventNewIndex.hash:
		t.flags |= hadNewIndex
	case eventMode.hash:
		t.flags |= hadMode
	}
}

// chain makes an entry one that can be found.
func (t *Table) chain(i int) {
	e := &t.entries[i]
	t.keyBits |= nameBit(e.hash)
	if t.flags&bucketed != 0 {
		head := t.bucket(e.hash)
		e.next, *head = *head, int32(i+1)
	}
}

// reviveEntry gives a removed entry a value again.
func (t *Table) reviveEntry(i int, c cell) {
	t.entries[i].cell = c
	t.live++
	if t.flags&bucketed != 0 {
		t.extras.first = min(t.extras.first, int32(i))
	}
}

// removeEntry takes away the value of a live entry. No other entry moves.
func (t *Table) removeEntry(i int) {
	t.entries[i].cell = cell{}
	t.live--
	if t.live == 0 && len(t.entries) > smallHash {
		t.resizeEntries(smallHash / 2)
		t.flags |= emptied
	}
	if t.flags&bucketed != 0 {
		for x := t.extras; int(x.first) < len(t.entries) && t.entries[x.first].value.isNil(); {
			x.first++
		}
	}
}

// mostlyRemoved reports whether dropping the removed entries would pay for itself.
func (t *Table) mostlyRemoved() bool {
	return len(t.entries) > 2*smallHash && int(t.live) < len(t.entries)/4
}

// resizeEntries drops the removed entries and leaves room for capacity in all.
func (t *Table) resizeEntries(capacity int) {
	old, listed := t.entries, int(t.cursor)-1
	inPlace, hadIndex := capacity == cap(old), t.indexEntry != 0
	if inPlace {
		t.entries = old[:0]
	} else {
		t.entries = make([]entry, 0, capacity)
	}
	t.forgetEntries()
	if capacity > smallHash {
		t.ensureExtras().buckets = make([]int32, 1<<bits.Len(uint(capacity-1)))
		t.flags |= bucketed
	}
	if int(t.live) == len(old) {
		t.entries = append(t.entries, old...)
	} else {
		for i := range old {
			if !old[i].value.isNil() || i == listed {
				t.entries = append(t.entries, old[i])
			}
			if i == listed {
				t.cursor = int32(len(t.entries))
			}
		}
	}
	for i := range t.entries {
		t.chain(i)
	}
	if hadIndex {
		t.indexEntry = uint16(min(t.findEntry(&eventIndex)+1, farEntry))
	}
	if inPlace {
		clear(old[len(t.entries):])
	} else if cap(old) <= smallHash {
		clear(old) // It may be part of the table's own allocation, and so stay in Go's memory.
	}
}

// forgetEntries drops all that serves to find an entry.
func (t *Table) forgetEntries() {
	t.keyBits, t.indexEntry = 0, 0
	if t.flags&bucketed != 0 {
		t.extras.buckets, t.extras.first = nil, 0
	}
	t.flags &^= bucketed | traversed | emptied
}

// firstLive returns a position before which no entry is live.
func (t *Table) firstLive() int {
	if t.flags&bucketed == 0 {
		return 0
	}
	return int(t.extras.first)
}

// nextLive returns the first live entry from i on, or the number of entries.
func (t *Table) nextLive(i int) int {
	i = max(i, t.firstLive())
	for i < len(t.entries) && t.entries[i].value.isNil() {
		i++
	}
	if i < len(t.entries) {
		t.cursor, t.flags = int32(i+1), t.flags|traversed
	}
	return i
}
