// Package snapshot writes a heap in V8's .heapsnapshot format, which Chrome's DevTools and memlab
// can browse and compare.
package snapshot

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"sandbox/lifetime"
)

// formatVersion is the version of what Sandbox puts in the format.
const formatVersion = 1

// Save writes a snapshot to a file, whole or not at all. It replaces a link, and does not follow it.
func Save(name string, g *lifetime.Graph) error {
	file, err := os.CreateTemp(filepath.Dir(name), ".snapshot")
	if err == nil {
		if err = errors.Join(Write(file, g), file.Chmod(0o644), file.Sync(), file.Close()); err == nil {
			err = os.Rename(file.Name(), name)
		}
		if err != nil {
			_ = os.Remove(file.Name()) // err is the one that matters
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // it names the temporary file
	}
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", name, err)
	}
	return nil
}

// Write streams a snapshot. A node has the same id in every snapshot of its heap.
func Write(w io.Writer, g *lifetime.Graph) error {
	f := &file{view: newView(g), out: bufio.NewWriterSize(w, 1<<16), indexOf: map[string]int{}}
	f.count()
	f.text(fmt.Sprintf(`{"snapshot":{"meta":%s,"node_count":%d,"edge_count":%d,"trace_function_count":0,"sandbox_version":%d},`,
		meta, 1+len(f.shown)+len(f.objects), f.edgeCount, formatVersion))
	f.list("nodes", f.writeNodes)
	f.text(",")
	f.list("edges", f.writeEdges)
	f.text(`,"trace_function_infos":[],"trace_tree":[],"samples":[],"locations":[],`)
	f.list("strings", f.writeStrings)
	f.text("}\n")
	return f.out.Flush()
}

// A file has the root, then the view's nodes, then a string for each object's name.
type file struct {
	*view
	out       *bufio.Writer
	separator string

	objects   []lifetime.Vertex
	degrees   []int32
	edgeCount int
	strings   []string
	indexOf   map[string]int
}

func (f *file) count() {
	f.degrees, f.edgeCount = make([]int32, len(f.shown)), len(starts())
	for i, v := range f.shown {
		if f.graph.Object(v) != nil {
			f.objects = append(f.objects, v)
			f.degrees[i]++
		}
		for range f.links(v) {
			f.degrees[i]++
		}
		f.edgeCount += int(f.degrees[i])
	}
}

func (f *file) writeNodes() {
	f.row(nodeSynthetic, f.intern(""), 1, 0, len(starts()), 0)
	for i, v := range f.shown {
		kind, name, detachedness := nodeWords(f.graph.Node(v).Identify(), f.graph.Object(v))
		f.row(kind, f.intern(name), 2*int(f.graph.Serial(v))+1, f.bytes(v), int(f.degrees[i]), detachedness)
	}
	for _, v := range f.objects {
		f.row(nodeString, f.intern(f.graph.Node(v).Identify().Name), 2*int(f.graph.Serial(v)), 0, 0, 0)
	}
}

func (f *file) writeEdges() {
	for i, start := range starts() {
		f.row(edgeElement, i+1, int(f.ordinal[start])*nodeFields)
	}
	nextName := 1 + len(f.shown)
	for _, v := range f.shown {
		if f.graph.Object(v) != nil {
			f.row(edgeProperty, f.intern("name"), nextName*nodeFields)
			nextName++
		}
		for l := range f.links(v) {
			kind, name, index := edgeWords(f.graph.Describe(l.id), l.strength)
			if kind != edgeElement {
				index = f.intern(name)
			}
			f.row(kind, index, int(f.ordinal[l.to])*nodeFields)
		}
	}
}

func (f *file) writeStrings() {
	for _, s := range f.strings {
		quoted, _ := json.Marshal(s) // a string cannot fail
		f.item(quoted)
	}
}

// intern returns a string's index. As V8 does, it keeps only the start of a long one.
func (f *file) intern(s string) int {
	const longest = 1024
	s = s[:min(len(s), longest)]
	i, known := f.indexOf[s]
	if !known {
		i = len(f.strings)
		f.indexOf[s], f.strings = i, append(f.strings, s)
	}
	return i
}

func (f *file) list(key string, writeItems func()) {
	f.text("\n\"" + key + `":[`)
	f.separator = ""
	writeItems()
	f.text("]")
}

func (f *file) row(numbers ...int) {
	row := append(f.out.AvailableBuffer(), f.separator...)
	for _, n := range numbers {
		row = append(strconv.AppendInt(row, int64(n), 10), ',')
	}
	f.separator = ",\n"
	_, _ = f.out.Write(row[:len(row)-1]) // Flush reports an error
}

func (f *file) item(item []byte) {
	f.text(f.separator + string(item))
	f.separator = ",\n"
}

// text leaves an error to Flush, which reports the first.
func (f *file) text(s string) { _, _ = f.out.WriteString(s) }
