package gfx

import (
	"iter"

	"sandbox/internal/geom"
)

// A Frame records the latest frame that a game has drawn. It is a [Sink], and the zero Frame is ready.
type Frame struct {
	List
	Background Color
	// Pixelated has the frame drawn on whole pixels of the game's own size, as a canvas is.
	Pixelated bool

	size geom.Point
	// likeLove is set if the painter was, which pixelates the frame too.
	likeLove bool
	owners   []ownerRun
	passes   []Pass
	// pictureSums has the checksums of the pictures that were drawn lately.
	pictureSums map[*Picture]uint32
	builtIn     *Font
}

// An ownerRun says where an object's commands start.
type ownerRun struct {
	owner Owner
	first int
}

// A Pass is a run of drawing on a canvas.
type Pass struct {
	Canvas *Texture
	// List turns the layer Below, or a blank canvas if that is nil, into the layer Result.
	List          *List
	Below, Result *Layer
	// Before is the index of the frame's first command that came after the pass.
	Before int
}

// A CanvasKeeper embeds a [Frame], and keeps its own copy of each canvas. Only its frame gathers passes,
// which it must take.
type CanvasKeeper interface{ KeepsCanvases() }

func (f *Frame) frame() *Frame { return f }

// IsPixelated reports whether the frame is drawn on whole pixels of the game's own size.
func (f *Frame) IsPixelated() bool { return f.Pixelated || f.likeLove }

// Nudge returns how far down, in pixels, the frame's commands are to be moved. On LÖVE's screen, unlike its
// canvases, a pixel whose centre is on a level edge belongs to the shape above.
func (f *Frame) Nudge() float32 {
	if f.likeLove {
		return 1.0 / 256
	}
	return 0
}

// TakePasses returns the drawing on canvases since the last call, in its order.
func (f *Frame) TakePasses() []Pass {
	passes := f.passes
	for _, pass := range passes {
		pass.Result.sealed = true
	}
	f.passes = nil
	return passes
}

// Begin starts a frame.
func (f *Frame) Begin(background Color) {
	f.reset()
	clear(f.owners)
	f.Background, f.owners = background, f.owners[:0]
	for i := range f.passes {
		f.passes[i].Before = 0
	}
	const far = 1 << 24
	f.Clip(geom.Rect{W: far, H: far})
}

// DrawnBy names the object that gives the next commands.
func (f *Frame) DrawnBy(owner Owner) {
	f.owners = append(f.owners, ownerRun{owner, len(f.Commands)})
}

// firstOpen returns the index of the first command that may take in more. Those before it belong to
// another owner, or were given before a pass.
func (f *Frame) firstOpen() (first int) {
	if n := len(f.owners); n > 0 {
		first = f.owners[n-1].first
	}
	if n := len(f.passes); n > 0 {
		first = max(first, f.passes[n-1].Before)
	}
	return first
}

// Runs yields each run of commands with the object that gave it, or nil, from back to front.
func (f *Frame) Runs() iter.Seq2[Owner, []Command] {
	return func(yield func(Owner, []Command) bool) {
		var run ownerRun
		for _, next := range f.owners {
			if next.first > run.first && !yield(run.owner, f.Commands[run.first:next.first]) {
				return
			}
			run = next
		}
		if run.first < len(f.Commands) {
			yield(run.owner, f.Commands[run.first:])
		}
	}
}

// RenderCost estimates how many pixels Render would paint for a painter that is like LÖVE.
func (f *Frame) RenderCost() int {
	cost, counted := f.area+int(f.size.X*f.size.Y), map[*Layer]bool{nil: true}
	for _, source := range f.Sources {
		if !counted[source.Layer] {
			cost, counted[source.Layer] = cost+source.Layer.cost(), true
		}
	}
	return cost
}

// Render works out the frame's pixels without a graphics card, at the game's own size. Shapes show only
// in a frame that is pixelated.
func (f *Frame) Render() *Picture {
	picture := blankPicture(int(f.size.X), int(f.size.Y), false)
	background := f.Background.Premultiplied()
	background.A = 1
	pixel := background.bytes()
	for i := 0; i < len(picture.Pixels); i += 4 {
		*(*[4]byte)(picture.Pixels[i:]) = pixel
	}
	rasterize(picture, &f.List, f.Nudge(), map[*Layer]*Picture{})
	for i := 3; i < len(picture.Pixels); i += 4 {
		picture.Pixels[i] = 255
	}
	return picture
}

// Clip confines what follows to an area.
func (f *Frame) Clip(area geom.Rect) { f.use(&area, Mode{}) }

// Rectangle records an upright rectangle.
func (f *Frame) Rectangle(area geom.Rect, color Color) {
	f.add(Command{Kind: DrawRectangle, Area: areaOf(area), Color: color})
}

// Circle records a circle.
func (f *Frame) Circle(center geom.Point, radius, stroke float64, color Color) {
	area := geom.Rect{X: center.X - radius, Y: center.Y - radius, W: 2 * radius, H: 2 * radius}
	f.add(Command{Kind: DrawCircle, Area: areaOf(area), Stroke: float32(stroke), Color: color})
}

// Polygon records a polygon.
func (f *Frame) Polygon(points []geom.Point, stroke float64, color Color) {
	f.addPoints(DrawPolygon, points, stroke, color)
}

// Line records a line.
func (f *Frame) Line(points []geom.Point, width float64, color Color) {
	f.addPoints(DrawLine, points, width, color)
}

func (f *Frame) addPoints(kind Kind, points []geom.Point, stroke float64, color Color) {
	from := len(f.Points)
	for _, p := range points {
		f.Points = append(f.Points, spotOf(p))
	}
	f.add(Command{Kind: kind, From: int32(from), To: int32(len(f.Points)), Stroke: float32(stroke), Color: color})
}

// Text records a line of Go Regular.
func (f *Frame) Text(line string, size float64, at geom.Transform, color Color) {
	if f.builtIn == nil {
		f.builtIn = GoRegular().Scalable()
	}
	f.addLabel(Label{Font: f.builtIn, Line: line, At: at.Scale(size, size), Width: f.builtIn.lineWidth(line)}, color)
}

// Image records a part of a picture.
func (f *Frame) Image(picture *Picture, part geom.Rect, at geom.Transform, color Color) {
	f.newQuad().place(&part, &at, color)
	f.extend(DrawQuads, &Source{Picture: picture}, len(f.Quads)-1, len(f.Quads), f.firstOpen())
}
