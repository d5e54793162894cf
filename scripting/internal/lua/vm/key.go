package vm

import (
	"hash/maphash"
	"math"

	lua "github.com/yuin/gopher-lua"
)

// A key is a value ready to be looked up in a table.
type key struct {
	value Value
	// hash is 0 for an index, which is hashed only if it misses the array.
	hash uint32
	// index is the value if that is a positive integer, and otherwise 0.
	index int32
	// hint is the entry in which a constant was last found. Like tables have it in the same one.
	hint     int32
	constant bool
}

// seed only spreads keys over buckets. The order in which a table lists them does not depend on it.
var seed = maphash.MakeSeed()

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
	// eventArithmetic is in the order of the opcodes, from OpAdd.
	eventArithmetic = [...]key{
		stringKey("__add"), stringKey("__sub"), stringKey("__mul"),
		stringKey("__div"), stringKey("__mod"), stringKey("__pow"),
	}
)

func stringKey(s string) key { return key{value: String(s), hash: hashString(s)} }

func keyOf(v Value) key {
	k := key{value: v}
	switch v := v.(type) {
	case String:
		k.hash = hashString(string(v))
	case Number:
		if index := int32(v); index > 0 && Number(index) == v {
			k.index = index
		} else {
			k.hash = hashNumber(float64(v))
		}
	case *Table:
		k.hash = uint32(maphash.Comparable(seed, v))
	case *lua.LFunction:
		k.hash = uint32(maphash.Comparable(seed, v))
	default:
		k.hash = uint32(maphash.Comparable(seed, v))
	}
	return k
}

// constantKeys gives equal names in all of a machine's code one value, so that look-ups mostly
// compare pointers.
type constantKeys map[String]key

func (known constantKeys) keyOf(v Value) key {
	const longestName, mostNames = 64, 1 << 14 // loadstring can make names without end
	name, isString := v.(String)
	if !isString || len(name) >= longestName {
		return keyOf(v)
	}
	k, ok := known[name]
	if !ok {
		if len(known) == mostNames {
			clear(known)
		}
		k = keyOf(v)
		k.constant = true
		known[name] = k
	}
	return k
}

// keyFor is keyOf, paid for by the length of a string.
func (m *Machine) keyFor(v Value) key {
	if s, ok := v.(String); ok {
		m.budget.clock += int64(len(s) / bytesPerStep)
	}
	return keyOf(v)
}

func (k *key) fullHash() uint32 {
	if k.index != 0 {
		return hashNumber(float64(k.index))
	}
	return k.hash
}

func hashString(s string) uint32 { return uint32(maphash.String(seed, s)) }

func hashNumber(n float64) uint32 {
	// Runs of whole numbers get runs of buckets, which a big table reaches without waiting for memory.
	// -0 comes this way too, as the same key as 0.
	if whole := int64(n); float64(whole) == n {
		const run = 256
		return uint32(maphash.Comparable(seed, whole/run)) + uint32(whole%run)
	}
	return uint32(maphash.Comparable(seed, math.Float64bits(n)))
}
