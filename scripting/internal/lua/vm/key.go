package vm

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
)

// A key is a value ready to be looked up in a table.
type key struct {
	value Value
	// hash is 0 for an index, which is hashed only if it misses the array.
	hash uint32
	// index is the value if that is a positive integer, and otherwise 0.
	index int32
}

// The seeds only spread keys over buckets. The order in which a table lists them does not depend on
// them. They are random, so that no script can choose keys that all share a bucket.
var (
	longSeed            = maphash.MakeSeed()
	leftSeed, rightSeed = rand.Uint64(), rand.Uint64()
)

// The names of metatable fields.
var (
	eventIndex     = stringKey("__index")
	eventNewIndex  = stringKey("__newindex")
	eventCall      = stringKey("__call")
	eventMode      = stringKey("__mode")
	eventToString  = stringKey("__tostring")
	eventMetatable = stringKey("__metatable")
	eventLen       = stringKey("__len")
	eventConcat    = stringKey("__concat")
	eventNegate    = stringKey("__unm")
	eventEqual     = stringKey("__eq")
	eventLess      = stringKey("__lt")
	eventLessEqual = stringKey("__le")
	// eventArithmetic is in the order of the compiler's opcodes, from OpAdd.
	eventArithmetic = [...]key{
		stringKey("__add"), stringKey("__sub"), stringKey("__mul"),
		stringKey("__div"), stringKey("__mod"), stringKey("__pow"),
	}
)

func stringKey(s string) key { return key{value: text(s), hash: hashString(s)} }

func indexKey(i int) key { return keyOf(number(float64(i))) }

func keyOf(v Value) key {
	switch {
	case v.isString():
		return key{value: v, hash: hashString(v.text())}
	case !v.isNumber():
		return key{value: v, hash: mix(uint64(v.address()), v.bits)}
	}
	if n := v.number(); n >= 1 && n < 1<<31 && float64(int32(n)) == n {
		return key{value: v, index: int32(n)}
	}
	return key{value: v, hash: hashNumber(v)}
}

// keyFor is keyOf, paid for by the length of a string.
func (m *Machine) keyFor(v Value) key {
	if v.isString() {
		m.owe(len(v.text()) / bytesPerStep)
	}
	return keyOf(v)
}

func (k *key) fullHash() uint32 {
	if k.index != 0 {
		return hashWhole(int64(k.index))
	}
	return k.hash
}

// mix hashes two words by folding their full product.
func mix(left, right uint64) uint32 {
	const odd = 0x9E3779B97F4A7C15
	high, low := bits.Mul64(left^leftSeed, right^rightSeed)
	return uint32((high ^ low) * odd >> 32)
}

// hashString reads a short string as two words, which may overlap.
func hashString(s string) uint32 {
	n := len(s)
	var left, right uint64
	switch {
	case n > 16:
		return uint32(maphash.String(longSeed, s))
	case n >= 8:
		left, right = fourBytes(s)|fourBytes(s[4:])<<32, fourBytes(s[n-8:])|fourBytes(s[n-4:])<<32
	case n >= 4:
		left, right = fourBytes(s), fourBytes(s[n-4:])
	case n > 0:
		left = uint64(s[0]) | uint64(s[n/2])<<8 | uint64(s[n-1])<<16
	}
	return mix(left, right) + uint32(n)
}

func fourBytes(s string) uint64 {
	_ = s[3]
	return uint64(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

func hashNumber(v Value) uint32 {
	// -0 is whole too, and so is the same key as 0.
	if n := v.number(); n > -1<<62 && n < 1<<62 && float64(int64(n)) == n {
		return hashWhole(int64(n))
	}
	return mix(v.bits, 0)
}

// hashWhole gives runs of numbers runs of buckets, which a big table reaches without waiting for memory.
func hashWhole(n int64) uint32 {
	const runBits = 8
	return mix(uint64(n>>runBits), 1) + uint32(n&(1<<runBits-1))*(1<<26+1)
}

// nameBit is the bit that a key sets in [Table.keyBits].
func nameBit(hash uint32) uint64 { return 1 << (hash >> 26) }

// constantNames gives equal names in all of a machine's code the same bytes, so that look-ups mostly
// compare pointers.
type constantNames map[string]key

func (known constantNames) keyOf(name string) key {
	const mostNames = 1 << 14 // loadstring can make names without end
	const longestName = 64
	if len(name) >= longestName {
		return stringKey(name)
	}
	k, ok := known[name]
	if !ok {
		if len(known) == mostNames {
			clear(known)
		}
		k = stringKey(name)
		known[name] = k
	}
	return k
}

// newConstantNames starts with the names of the metatable fields that the machine looks up most.
func newConstantNames() constantNames {
	known := constantNames{}
	for _, event := range append(eventArithmetic[:], eventIndex, eventNewIndex, eventCall, eventEqual, eventLess, eventLessEqual, eventNegate) {
		known[event.value.text()] = event
	}
	return known
}
