package replay

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"sandbox/internal/audit"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
	"sandbox/world"
)

// Write writes the replay as TOML, a step a line, under some lines of comment. The steps come last,
// so that a file which is cut short is not valid.
func (r *Replay) Write(w io.Writer, comments ...string) error {
	out := bufio.NewWriter(w) // which keeps the first error for Flush
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format+"\n", args...) }
	list := func(key string, entries []string) {
		line("%s = [", key)
		for _, entry := range entries {
			line("  %s,", entry)
		}
		line("]")
	}
	for _, comment := range append([]string{"A Sandbox replay. Repeat it with: sandbox check --replay FILE"}, comments...) {
		line("# %s", report.Printable(comment))
	}
	line("version = %d\nseed = %d\nframes = %d", Version, r.Seed, r.Frames)
	list("settings", each(r.Settings, literal))
	list("mods", each(slices.Sorted(maps.Keys(r.Mods)), func(name string) string { return inline(modEntry{name, r.Mods[name]}) }))
	if r.Ties != nil {
		list("ties", each(r.Ties, func(t audit.Namesake) string { return inline(tieEntry(t)) }))
	}
	if r.Loads != nil {
		list("loads", each(r.Loads, func(a world.Arrival) string { return inline(loadEntry{a.Frame, a.Path.Mod, a.Path.File}) }))
	}
	if len(r.Saves) > 0 {
		list("saves", each(r.Saves, func(e saves.Entry) string { return inline(saveEntryOf(e)) }))
	}
	if r.Trips != nil {
		line("trips = %s", inline(*r.Trips))
	}
	list("steps", each(r.Steps, inline))
	return out.Flush()
}

func each[T any](values []T, write func(T) string) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = write(value)
	}
	return texts
}

func literal[T any](value T) string {
	text, _ := toml.Marshal(value) // it refuses no string, number or list of them
	return strings.TrimSpace(string(text))
}

// inline writes a struct as a table on one line, without its zero fields. The encoder has no way to.
func inline[T any](entry T) string {
	var pairs []string
	for field, value := range reflect.ValueOf(entry).Fields() {
		if !value.IsZero() {
			pairs = append(pairs, field.Tag.Get("toml")+" = "+literal(value.Interface()))
		}
	}
	return "{ " + strings.Join(pairs, ", ") + " }"
}
