package main

import (
	"cmp"
	"strings"
)

// A file is what one file of definitions declares, in its order.
type file struct {
	// module is the name that require takes, or empty if the file declares globals.
	module string
	// returned is the variable that require gives.
	returned string
	// introduction is the comment under the file's first line.
	introduction string
	sections     []*section
	// functions has those that belong to no section of this file.
	functions []*function
}

// A section is a class, a table of functions such as gfx, or a name for a type.
type section struct {
	name, base, description string
	variable                string
	isGlobal                bool
	// standsFor is the type that an alias names, and choices has the values that it lists.
	standsFor string
	choices   []value
	fields    []value
	functions []*function
}

// A value is a field, a parameter, a result or one choice of an alias.
type value struct {
	name, kind, description string
	isOptional              bool
}

type function struct {
	// name is as a script calls it, such as gfx.draw or World:spawn.
	name, description string
	params, results   []value
	// overloads has the parameters of each other way to call it.
	overloads [][]value
	// otherNames has the globals that are the same function.
	otherNames []string
}

func (s *section) title() string { return cmp.Or(s.variable, strings.TrimPrefix(s.name, "sandbox.")) }

// isAddition reports whether the section only adds methods to a class that another file describes.
func (s *section) isAddition() bool { return s.variable != "" && s.description == "" }

// offers reports whether a script reaches the section by name, and not only as an argument or a result.
func (f *file) offers(s *section) bool {
	return s.isGlobal || s.isAddition() || s.variable != "" && s.variable == f.returned
}

// entryPoints lists the names by which a script reaches what the file declares.
func (f *file) entryPoints() (names []string) {
	if f.module != "" {
		return []string{f.module}
	}
	for _, s := range f.sections {
		if s.isGlobal {
			names = append(names, s.variable)
		} else if s.isAddition() {
			for _, fn := range s.functions {
				names = append(names, fn.name)
			}
		}
	}
	for _, fn := range f.functions {
		names = append(names, fn.name)
	}
	return names
}
