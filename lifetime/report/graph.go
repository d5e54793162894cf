package report

import (
	"cmp"
	"strings"
)

// A graph is a retaining path drawn from the top down, in SVG's units. The template knows the
// same widths.
type graph struct {
	Height int
	Nodes  []graphNode
	Edges  []graphEdge
	// Loop is how far below the first node the last one is, when that leads back to the first.
	Loop int
	// Text is the same path for a screen reader.
	Text string
}

type graphNode struct {
	Y          int
	Label, Tag string
	Full       string
	Role       string // a CSS class
}

type graphEdge struct {
	Y            int
	Label, Place string
	Full         string
	Role         string
}

const (
	nodeHeight = 34
	rowHeight  = nodeHeight + 54
	// How many characters fit in a node, and beside an edge.
	nodeColumns, edgeColumns, cutColumns, placeColumns = 46, 42, 31, 48
)

func drawGraph(f *Finding, o Options) *graph {
	if len(f.Path) == 0 {
		return nil
	}
	g := &graph{Text: printed(Options{}, func(p *printer) { p.tree("", f) })}
	root := shownName(f.Path[0].Holder)
	hops := f.hops(o)
	isCycle := (f.Kind == SharedCycle || f.Kind == RunawayStrong) && strings.HasPrefix(hops[len(hops)-1].target, root)
	if isCycle || f.Kind == SyncLoad {
		g.addNode(root, "", "")
	} else {
		g.addNode(root, "root", "root")
	}
	for i, h := range hops {
		g.addEdge(h)
		switch {
		case isCycle && i == len(hops)-1:
			g.Loop = g.Nodes[i].Y + rowHeight
			g.Height += rowHeight - nodeHeight/2
		case h.subject && h.doomed && f.DeadOuter == "":
			g.addNode(h.target, "dead", "doomed subject")
		case h.subject && h.doomed:
			g.addNode(h.target, "doomed", "doomed subject")
		case h.doomed:
			g.addNode(h.target, "kept", "doomed")
		default:
			g.addNode(cmp.Or(h.target, "…"), "", "")
		}
	}
	return g
}

func (g *graph) addNode(label, tag, role string) {
	room := nodeColumns
	if tag != "" {
		room -= len(tag) + 2
	}
	y := len(g.Nodes) * rowHeight
	g.Nodes = append(g.Nodes, graphNode{Y: y, Label: fit(label, room), Full: label, Tag: tag, Role: role})
	g.Height = y + nodeHeight + 2
}

func (g *graph) addEdge(h hop) {
	edge := graphEdge{
		Y:     len(g.Edges)*rowHeight + nodeHeight,
		Label: fit(h.label, edgeColumns), Place: fit(h.place, placeColumns), Full: h.label + prefixed(" at ", h.place),
	}
	switch {
	case h.cut:
		edge.Role, edge.Label, edge.Place = "cut", fit(h.label, cutColumns), fit(h.place, cutColumns+5)
	case h.omitted:
		edge.Role = "omitted"
	}
	g.Edges = append(g.Edges, edge)
}

// fit cuts the middle out of text until it fits, since SVG does not wrap.
func fit(text string, room int) string {
	if columns(text) <= room {
		return text
	}
	runes := []rune(text)
	for kept := min(room, len(runes)) - 1; ; kept-- {
		if short := string(runes[:kept/2]) + "…" + string(runes[len(runes)-(kept-kept/2):]); columns(short) <= room {
			return short
		}
	}
}
