package assets

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"sandbox/lifetime"
	"sandbox/world/tomlfile"
)

func decodeTOML(s *Source) (Content, error) {
	document, err := tomlfile.Parse(s.Bytes)
	if fault, ok := errors.AsType[*tomlfile.Error](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", s.Name, fault.Line, fault.Message)
	}
	if err != nil {
		return nil, err
	}
	values := document.Values
	document.Values = nil // the rest stays, to find the lines of references
	d := &Data{Values: TableOf(values), File: s.Name, Text: document.Text, path: s.Path, size: len(s.Bytes)}
	siteOf := func(key ...string) *lifetime.Site { return d.siteAt(document.Line(key...)) }
	if d.hard, d.Soft, err = d.references(values, siteOf); err != nil {
		return nil, err
	}
	d.level, d.levelErr = d.planLevel(values, &document)
	return d, nil
}

func (d *Data) siteAt(line int) *lifetime.Site {
	return &lifetime.Site{File: d.File, Line: line, Mod: d.path.Mod}
}

// namesAssets reports whether a field is meant as the hard or soft table. One such as hard = true is
// a value like any other.
func namesAssets(name string, value any) bool {
	switch value.(type) {
	case nil, bool, int64, float64:
		return false
	}
	return name == "hard" || name == "soft"
}

// references reads the hard and soft tables inside a table.
func (d *Data) references(values map[string]any, siteOf func(...string) *lifetime.Site) (hard []Ref, soft []SoftRef, err error) {
	for _, kind := range []string{"hard", "soft"} {
		paths, isTable := values[kind].(map[string]any)
		if !isTable && namesAssets(kind, values[kind]) {
			return nil, nil, errors.New(placed(siteOf(kind), kind+" must be a table of names and paths"))
		}
		for _, name := range slices.Sorted(maps.Keys(paths)) {
			written, isText := paths[name].(string)
			switch {
			case !isText:
				return nil, nil, errors.New(placed(siteOf(kind, name), kind+"."+name+` must be a path, such as "mod:art/tree.png"`))
			case kind == "soft":
				soft = append(soft, SoftRef{name, d.path.Resolve(written)})
			default:
				site := sync.OnceValue(func() *lifetime.Site { return siteOf(kind, name) })
				hard = append(hard, Ref{Name: name, Path: d.path.Resolve(written), Site: site})
			}
		}
	}
	return hard, soft, nil
}

// TableOf converts what the TOML decoder gives. Names are sorted, since their order shows in pairs.
func TableOf(values map[string]any) DataTable {
	table := make(DataTable, 0, len(values))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		table = append(table, DataField{name, dataValue(values[name])})
	}
	return table
}

func dataValue(v any) any {
	switch v := v.(type) {
	case int64:
		return float64(v)
	case time.Time:
		return dateText(v)
	case map[string]any:
		return TableOf(v)
	case []map[string]any:
		return listOf(v)
	case []any:
		return listOf(v)
	}
	return v
}

func listOf[T any](values []T) []any {
	list := make([]any, len(values))
	for i, v := range values {
		list[i] = dataValue(v)
	}
	return list
}

// dateText writes a date or time as the file did. The decoder marks one that has no offset by the
// name of its zone, and the encoder would move that into UTC.
func dateText(t time.Time) string {
	switch t.Location().String() {
	case "date-local":
		return t.Format(time.DateOnly)
	case "time-local":
		return t.Format("15:04:05.999999999")
	case "datetime-local":
		return t.Format("2006-01-02T15:04:05.999999999")
	}
	return t.Format(time.RFC3339Nano)
}
