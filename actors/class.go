package actors

import "sandbox/lifetime"

// Kind is the part that a class's objects play in the engine.
type Kind uint8

// The kinds. A class has the kind of its base.
const (
	KindObject Kind = iota
	KindActor
	KindComponent
	KindLevel
	KindWidget
	KindSubsystem
	KindWorld
	KindGame
	KindAsset
)

// A Class makes objects. It is a node, held by its objects and its subclasses.
type Class struct {
	lifetime.Header
	Name  string
	Super *Class
	Kind  Kind
	// Site is where the class was defined, or nil for the engine's own.
	Site *lifetime.Site
	// Script is the scripted side of the class. It must be set before the class is used.
	Script ClassScript

	made int
}

// A ClassScript is the scripted side of a class.
type ClassScript interface {
	// Fields returns the node that holds the class's methods and defaults.
	Fields() lifetime.Node
	// MayHandle reports whether a callback does anything for any object of the class. Asking it
	// first saves reading each object's script when a crowd ends.
	MayHandle(Callback) bool
	// Instantiate returns the scripted side of a new object.
	Instantiate(Entity) Script
}

// IsA reports whether c is base or one of its subclasses.
func (c *Class) IsA(base *Class) bool {
	for ; c != nil; c = c.Super {
		if c == base {
			return true
		}
	}
	return false
}

// Trace lists the class's base and its fields.
func (c *Class) Trace(t *lifetime.Tracer) {
	t.Hold(c.Script.Fields(), lifetime.PartSlot)
	if c.Super != nil {
		t.Hold(c.Super, 0)
	}
}

// Describe describes the class's base.
func (c *Class) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaClass, Name: "super"}
}

// Identify names the class.
func (c *Class) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindClass, Name: c.Name, Site: c.Site, Mod: c.mod()}
}

func (c *Class) mod() string {
	if c.Site == nil {
		return ""
	}
	return c.Site.Mod
}
