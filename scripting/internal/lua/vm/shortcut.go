package vm

// A Shortcut names a library function that scripts call so often that the loop has its common case in
// sight. That takes no frame, and costs the same as the call. Any other case is left to the function.
type Shortcut uint8

// The shortcuts.
const (
	noShortcut Shortcut = iota
	Floor               // math.floor of a number
	Abs                 // math.abs of a number
	Sqrt                // math.sqrt of a number
	Min                 // math.min of two numbers
	Max                 // math.max of two numbers
	Type                // type of any value
	pairsOf
	ipairsOf
)

// WithShortcut tells the loop that a Go function does what the shortcut does, and returns the function.
func (f *Function) WithShortcut(s Shortcut) *Function {
	f.native.shortcut = s
	return f
}

// A kind is a type of Lua's.
type kind uint8

const (
	nilKind kind = iota
	booleanKind
	numberKind
	stringKind
	coroutineKind // The objects are in the order of their tags.
	userdataKind
	functionKind
	tableKind
)

func (k kind) String() string {
	return [...]string{"nil", "boolean", "number", "string", "thread", "userdata", "function", "table"}[k]
}

func (v Value) kind() kind {
	switch {
	case v.bits >= coroutineTag:
		return coroutineKind + kind(v.bits-coroutineTag)
	case v.isNumber():
		return numberKind
	case v.bits >= stringTag:
		return stringKind
	}
	return kind(v.bits / booleanTag)
}

// typeNames returns what type returns for each kind. They have the bytes of the constants in the
// machine's code, which they are mostly compared with.
func (known constantNames) typeNames() (names [tableKind + 1]Value) {
	for k := range names {
		names[k] = known.keyOf(kind(k).String()).value
	}
	return names
}
