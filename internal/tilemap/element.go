package tilemap

import (
	"fmt"
	"iter"
)

// A Position is a line of one of a map's files.
type Position struct {
	File string
	Line int
}

// An Error is a fault in one of a map's files.
type Error struct {
	Position
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause) }

// maxNesting bounds groups within groups and properties within properties.
const maxNesting = 100

// An element is a part of a file in the shape of Tiled's XML. JSON is brought into that shape too, so
// that one reader serves both.
type element struct {
	name       string
	at         Position
	attributes map[string]string
	children   []*element
	text       []byte
	// value is a property's value from JSON, which has its type already.
	value any
}

func newElement(name string, at Position) *element {
	return &element{name: name, at: at, attributes: map[string]string{}}
}

// child returns the first child with a name, or nil.
func (e *element) child(name string) *element {
	for child := range e.each(name) {
		return child
	}
	return nil
}

// each visits the children with a name. A nil element has none.
func (e *element) each(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		if e == nil {
			return
		}
		for _, child := range e.children {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

func (e *element) add(name string) *element {
	child := newElement(name, e.at)
	e.children = append(e.children, child)
	return child
}
