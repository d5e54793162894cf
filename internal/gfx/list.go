package gfx

import (
	"slices"
	"unsafe"

	"sandbox/internal/geom"
)

// A List is a picture, as the commands that draw it. Places are in the target's units. Its readers
// must not change it.
type List struct {
	Commands []Command
	// The rest is what commands point into.
	States   []State
	Sources  []Source
	Points   []Spot
	Quads    []PlacedQuad
	Vertices []Vertex
	Indices  []uint32
	Labels   []Label

	// area estimates how many pixels the commands paint, and letters counts the labels' bytes.
	area, letters int
	// pictures counts the bytes of the copies of changed images that the list keeps.
	pictures      int
	writesStencil bool
}

// A Command is one step of a list.
type Command struct {
	Kind Kind
	// State is an index into States, and Source into Sources.
	State, Source int32
	// From and To are the command's range in the part of the list that its kind names.
	From, To int32
	Color    Color
	// Area is a rectangle, or the square around a circle.
	Area Area
	// Stroke is the width of a line or an outline. At 0 a shape is filled.
	Stroke float32
}

// A Kind says what a command does.
type Kind uint8

// The kinds of command. Those from DrawRectangle on have soft edges at any size, and are only given
// to a frame that is not pixelated.
const (
	// EraseColor replaces all within the clip by Color, and EraseStencil the stencil numbers by From.
	EraseColor Kind = iota
	EraseStencil
	// DrawQuads draws Quads.
	DrawQuads
	// DrawTriangles draws a triangle for every three Indices, which point into Vertices.
	DrawTriangles
	// DrawText draws Labels[From].
	DrawText
	DrawRectangle
	DrawCircle
	// DrawPolygon and DrawLine go through Points.
	DrawPolygon
	DrawLine
)

// A State is what a run of commands has in common.
type State struct {
	Clip geom.Rect
	Mode
}

// A Spot is a point, and an Area a rectangle, in the precision of a graphics card.
type (
	Spot struct{ X, Y float32 }
	Area struct{ X, Y, W, H float32 }
)

func spotOf(p geom.Point) Spot { return Spot{float32(p.X), float32(p.Y)} }

func areaOf(r geom.Rect) Area { return Area{float32(r.X), float32(r.Y), float32(r.W), float32(r.H)} }

// A PlacedQuad is a part of an image, stretched over a parallelogram.
type PlacedQuad struct {
	// Corner is where the part's top left goes. Across and Down lead from there along its edges.
	Corner, Across, Down Spot
	Part                 Area
	Color                Color
}

// Size returns the parallelogram's area.
func (q *PlacedQuad) Size() float32 {
	size := float32(q.Across.X*q.Down.Y) - float32(q.Across.Y*q.Down.X)
	return max(size, -size)
}

// Vertices returns the top left, top right, bottom left and bottom right corners.
func (q *PlacedQuad) Vertices() [4]Vertex {
	x, y, part := q.Corner.X, q.Corner.Y, q.Part
	return [4]Vertex{
		{x, y, part.X, part.Y, q.Color},
		{x + q.Across.X, y + q.Across.Y, part.X + part.W, part.Y, q.Color},
		{x + q.Down.X, y + q.Down.Y, part.X, part.Y + part.H, q.Color},
		{x + q.Across.X + q.Down.X, y + q.Across.Y + q.Down.Y, part.X + part.W, part.Y + part.H, q.Color},
	}
}

func (q *PlacedQuad) place(part *geom.Rect, at *geom.Transform, color Color) {
	q.Corner = Spot{float32(at.X), float32(at.Y)}
	q.Across = Spot{float32(at.A * part.W), float32(at.C * part.W)}
	q.Down = Spot{float32(at.B * part.H), float32(at.D * part.H)}
	q.Part, q.Color = areaOf(*part), color
}

// A Vertex is a corner of a triangle. In a list, U and V are in the image's pixels.
type Vertex struct {
	X, Y, U, V float32
	Color      Color
}

// reset empties the list and keeps its memory.
func (l *List) reset() {
	clear(l.Sources)
	clear(l.Labels)
	*l = List{
		Commands: l.Commands[:0], States: l.States[:0], Sources: l.Sources[:0], Points: l.Points[:0],
		Quads: l.Quads[:0], Vertices: l.Vertices[:0], Indices: l.Indices[:0], Labels: l.Labels[:0],
	}
}

func bytesOf[T any](items []T) int {
	var item T
	return len(items) * int(unsafe.Sizeof(item))
}

// bytes estimates the list's memory. It is the same on every processor.
func (l *List) bytes() int {
	const header, state, source, label = 400, 40, 32, 112
	return header + state*len(l.States) + source*len(l.Sources) + label*len(l.Labels) + l.letters + l.pictures +
		bytesOf(l.Commands) + bytesOf(l.Points) + bytesOf(l.Quads) + bytesOf(l.Vertices) + bytesOf(l.Indices)
}

// use has the next commands drawn in a state.
func (l *List) use(clip *geom.Rect, mode Mode) {
	if last := len(l.States) - 1; last < 0 || l.States[last].Clip != *clip || l.States[last].Mode != mode {
		l.States = append(l.States, State{*clip, mode})
	}
	l.writesStencil = l.writesStencil || mode.Stencil.Action != StencilKeep
}

func (l *List) add(c Command) {
	c.State = int32(len(l.States) - 1)
	l.Commands = append(l.Commands, c)
}

// extend has the last command take in the quads or indices up to an end, if it is of that kind, source and
// state and no earlier than the command at first. If not, it adds one.
func (l *List) extend(kind Kind, source *Source, from, to, first int) {
	if last := len(l.Sources) - 1; last < 0 || l.Sources[last] != *source {
		l.Sources = append(l.Sources, *source)
	}
	index := int32(len(l.Sources) - 1)
	if last := len(l.Commands) - 1; last >= first {
		if c := &l.Commands[last]; c.Kind == kind && c.Source == index && int(c.State) == len(l.States)-1 {
			c.To = int32(to)
			return
		}
	}
	l.add(Command{Kind: kind, Source: index, From: int32(from), To: int32(to)})
}

// newQuad returns the place for one more quad. Writing in place is much faster than appending a copy.
func (l *List) newQuad() *PlacedQuad {
	n := len(l.Quads)
	l.Quads = slices.Grow(l.Quads, 1)[:n+1]
	return &l.Quads[n]
}

func (l *List) addLabel(label Label, color Color) {
	l.add(Command{Kind: DrawText, From: int32(len(l.Labels)), Color: color})
	l.Labels, l.letters = append(l.Labels, label), l.letters+len(label.Line)
}
