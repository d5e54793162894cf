package vm

import "math/bits"

// hashPart keeps entries in the order of their insertion. A removed entry stays, with a nil value,
// since next may yet be asked for the one after it.
//
// Repair, deleted keys: gopher-lua never drops them. Here they go when a new key needs room, when
// the last key is removed, and when most are dead while no traversal can be under way.
type hashPart struct {
	entries []entry
	// buckets has the head of each chain, counted from 1. A small table has none, and is searched.
	buckets *[]int32
	live    int32
	// first is where live entries begin, so that emptying a table by next(t) is not quadratic.
	first int32
	// cursor is one past the entry last listed, or 0. That entry is never dropped, so a loop that
	// removes its key and adds another goes on, though Lua does not promise it.
	cursor int32
	// traversed is set if an entry was listed since a key was last added, and emptied if all the
	// entries were dropped since then.
	traversed, emptied bool
}

type entry struct {
	key Value
	cell
	hash uint32
	next int32
}

// smallHash is the most entries that are searched one by one.
const smallHash = 8

// find returns the position of a key's entry, live or removed, or -1.
func (h *hashPart) find(k *key) int {
	if len(h.entries) == 0 {
		return -1
	}
	hash := k.fullHash()
	if h.buckets == nil {
		for i := range h.entries {
			if e := &h.entries[i]; e.hash == hash && (identical(&e.key, &k.value) || e.key == k.value) {
				return i
			}
		}
		return -1
	}
	for link := *h.bucket(hash); link != 0; {
		e := &h.entries[link-1]
		if e.hash == hash && (identical(&e.key, &k.value) || e.key == k.value) {
			return int(link - 1)
		}
		link = e.next
	}
	return -1
}

func (h *hashPart) bucket(hash uint32) *int32 {
	buckets := *h.buckets
	return &buckets[int(hash)&(len(buckets)-1)]
}

func (h *hashPart) bucketBytes() int {
	if h.buckets == nil {
		return 0
	}
	return 4 * len(*h.buckets)
}

// add appends an entry for a key that has none. There must be room.
func (h *hashPart) add(k *key, c cell) {
	h.entries = append(h.entries, entry{key: k.value, cell: c, hash: k.fullHash()})
	h.link(len(h.entries) - 1)
	h.live++
	h.traversed, h.emptied = false, false
}

func (h *hashPart) link(i int) {
	if h.buckets != nil {
		head := h.bucket(h.entries[i].hash)
		h.entries[i].next, *head = *head, int32(i+1)
	}
}

// revive gives a removed entry a value again.
func (h *hashPart) revive(i int, c cell) {
	h.entries[i].cell = c
	h.live++
	h.first = min(h.first, int32(i))
}

// remove takes away the value of a live entry. No other entry moves.
func (h *hashPart) remove(i int) {
	h.entries[i].cell = cell{value: Nil}
	h.live--
	if h.live == 0 && len(h.entries) > smallHash {
		h.resize(smallHash / 2)
		h.emptied = true
	}
	for int(h.first) < len(h.entries) && isNil(h.entries[h.first].value) {
		h.first++
	}
}

// mostlyRemoved reports whether dropping the removed entries would pay for itself.
func (h *hashPart) mostlyRemoved() bool {
	return len(h.entries) > 2*smallHash && int(h.live) < len(h.entries)/4
}

// resize drops the removed entries and leaves room for capacity in all.
func (h *hashPart) resize(capacity int) {
	old, listed := h.entries, int(h.cursor)-1
	*h = hashPart{live: h.live}
	if capacity == cap(old) {
		h.entries = old[:0]
		defer func() { clear(old[len(h.entries):]) }()
	} else {
		h.entries = make([]entry, 0, capacity)
	}
	if capacity > smallHash {
		h.buckets = new(make([]int32, 1<<bits.Len(uint(capacity-1))))
	}
	for i, e := range old {
		if !isNil(e.value) || i == listed {
			h.entries = append(h.entries, e)
			h.link(len(h.entries) - 1)
		}
		if i == listed {
			h.cursor = int32(len(h.entries))
		}
	}
}

// nextLive returns the first live entry from i on, or the number of entries.
func (h *hashPart) nextLive(i int) int {
	i = max(i, int(h.first))
	for i < len(h.entries) && isNil(h.entries[i].value) {
		i++
	}
	if i < len(h.entries) {
		h.cursor, h.traversed = int32(i+1), true
	}
	return i
}
