package assets

import (
	"slices"

	"sandbox/internal/tilemap"
)

// Data is a file of plain values.
type Data struct {
	Values DataTable
	// Soft is the [soft] table.
	Soft []SoftRef
	// File is the file's name in the project, and Text its text.
	File, Text string
	// Map is set for a map from Tiled.
	Map *tilemap.Map

	// whole stands in for Values if isPlain is set: a JSON, CSV or text file need not be a table of names.
	whole   any
	isPlain bool
	path    Path
	size    int
	hard    []Ref
	// level is the file as a level, or levelErr why it is not one.
	level    *LevelPlan
	levelErr error
}

// A DataTable is a table of values, sorted by name.
type DataTable []DataField

// A DataField's Value is a bool, a float64, a string, a DataTable or a []any of these.
type DataField struct {
	Name  string
	Value any
}

// A SoftRef names an asset without loading it.
type SoftRef struct {
	Name string
	Path Path
}

// Root returns the whole file as one value, of a type that a [DataField] can have, or nil.
func (d *Data) Root() any {
	if d.isPlain {
		return d.whole
	}
	return d.Values
}

// Bytes returns the size of the file.
func (d *Data) Bytes() int { return d.size }

// Hard returns the [hard] table.
func (d *Data) Hard() []Ref { return d.hard }

// Needs returns the [hard] table, and then what the file needs as a level.
func (d *Data) Needs() []Ref {
	if d.level == nil {
		return slices.Clone(d.hard)
	}
	return slices.Concat(d.hard, d.level.needs)
}
