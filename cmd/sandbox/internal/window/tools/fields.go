package tools

import (
	"strings"
	"unicode/utf8"
)

// writeFields writes the selection's values. A click opens a table in place, or goes to an object.
func (t *Tools) writeFields(f *flow) {
	const step = 2 // columns
	in, widest := &t.inspector, 0
	for _, entry := range in.fields {
		widest = min(max(widest, step*entry.Depth+utf8.RuneCountInString(entry.Name)), columnsIn(f.width)/2)
	}
	for _, entry := range in.fields {
		if !f.shows() {
			f.gap(lineHeight)
			continue
		}
		value := plain(bright, entry.Value)
		if _, exists := entry.Object.GetEvenIfDead(); exists {
			value.tone = blue
			f.link(func() { t.inspect(selection{object: entry.Object}) })
		} else if entry.Opens {
			f.link(func() { in.opened[entry.Path], in.looked = !entry.Open, -glance })
		}
		if entry.Open {
			value.tone = dim
		}
		indent := min(step*entry.Depth, widest)
		if entry.Opens {
			f.arrow(f.at.Plus(point{X: float32(indent) * columnWidth}), entry.Open)
		}
		room := max(widest-indent, 8)
		f.line(plain(dim, strings.Repeat(" ", indent+step)+padded(cut(entry.Name, room), max(widest-indent, 0)+1)+" "), value)
	}
}
