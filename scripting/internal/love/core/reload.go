package core

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A Reloader is an object that can take in a new version of the file that it was made from.
type Reloader interface {
	Object
	// Reload raises an error, and changes nothing, if the file is of no use.
	Reload(c *vm.Call, name string, file []byte)
}

// NoteFile says that an object was made from an argument. If that is a file's name, hot reload can find
// the object by it. That does not keep the object alive.
func (g *Game) NoteFile(o Reloader, argument vm.Value) {
	name, isName := vm.AsString(argument)
	if !isName || !g.Options.Reloadable {
		return
	}
	name, _ = CleanPath(name) // which has just been read
	made := g.madeFrom[name]
	if len(made) == cap(made) {
		made = slices.DeleteFunc(made, func(o lifetime.Weak[actors.Entity]) bool { return reloaderOf(o) == nil })
		made = slices.Grow(made, len(made))
	}
	g.madeFrom[name] = append(made, lifetime.NewWeak(o.Base().Entity()))
}

// MadeFrom returns the objects that were made from a file and are still there.
func (g *Game) MadeFrom(file string) (all []Reloader) {
	for _, entity := range g.madeFrom[file] {
		if o := reloaderOf(entity); o != nil {
			all = append(all, o)
		}
	}
	return all
}

func reloaderOf(entity lifetime.Weak[actors.Entity]) Reloader {
	if live, exists := entity.Get(); exists {
		return live.(*handle).thing.self.(Reloader)
	}
	return nil
}
