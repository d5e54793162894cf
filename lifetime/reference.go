package lifetime

// A Site is a line of a script. Sites are immutable and shared.
type Site struct {
	File string
	Line int
	// Mod is the mod that the file belongs to, if any.
	Mod string
	// Caller is the nearest line of a mod, when this line is inside a library.
	Caller *Site
	// ComputedKey is set when the line stored under a key that is not in its text, as t[k] does.
	ComputedKey bool
}

// A Reference describes one edge of the heap to a person.
type Reference struct {
	Via  Via
	Name string
	// Site is the line that made the reference. It is nil when no script did, and for a captured
	// variable that was never assigned.
	Site *Site
}

// Via is the kind of a reference. Reports print it.
type Via string

// References that scripts make.
const (
	ViaField       Via = "field"   // Name is the string key
	ViaGlobal      Via = "global"  // a field of a mod's globals
	ViaElement     Via = "element" // the value under any other key; Name is "[3]" or "[Enemy_1]"
	ViaKey         Via = "key"     // a table's key
	ViaMetatable   Via = "metatable"
	ViaEnvironment Via = "environment"
	ViaCapture     Via = "capture"  // from a function to its variable; Site is the function's first line
	ViaUpvalue     Via = "upvalue"  // from a captured variable to its value
	ViaLocal       Via = "local"    // a variable, vararg or operand on a coroutine's stack
	ViaFunction    Via = "function" // a function that a coroutine is running, or will run
)

// References that the engine makes.
const (
	ViaRoot         Via = "root" // something that always exists, such as the game or a mod's globals
	ViaStack        Via = "stack"
	ViaRootSet      Via = "root-set"
	ViaPermanent    Via = "permanent"
	ViaOuter        Via = "outer"
	ViaClass        Via = "class"
	ViaWorld        Via = "world"
	ViaLevel        Via = "level"
	ViaActor        Via = "actor"
	ViaComponent    Via = "component"
	ViaSubsystem    Via = "subsystem"
	ViaViewport     Via = "viewport"
	ViaTimer        Via = "timer"
	ViaTask         Via = "task"
	ViaSubscription Via = "subscription"
	ViaListener     Via = "listener"
	ViaHandle       Via = "handle"
	ViaReferencer   Via = "referencer"
	ViaAsset        Via = "asset"
	ViaWeak         Via = "weak"
	// ViaPart leads to a node that is only a piece of its holder, such as an object's fields.
	// Paths leave such a step out.
	ViaPart Via = "part"
)

// Identity describes a node to a person.
type Identity struct {
	Kind NodeKind
	// Class is an object's class. Name is an object's, class's, function's or variable's name.
	Class, Name string
	// Mod is the mod whose globals these are, or whose code this function is.
	Mod string
	// Site is where the node was made, if known.
	Site *Site
	// Bytes estimates the node's own size.
	Bytes int
}

// NodeKind is the kind of a node.
type NodeKind string

// The kinds of node.
const (
	KindObject    NodeKind = "object"
	KindClass     NodeKind = "class"
	KindTable     NodeKind = "table"
	KindGlobals   NodeKind = "globals"
	KindFunction  NodeKind = "function"
	KindVariable  NodeKind = "variable" // a captured local
	KindCoroutine NodeKind = "coroutine"
	KindHandle    NodeKind = "handle"
	KindInternal  NodeKind = "internal" // the engine's bookkeeping
)
