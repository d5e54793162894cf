package gfx

// A Layer is a canvas as it stood after one run of drawing on it: a list of commands over the layer
// below. The layers down to the last clearing are the canvas's history, from which its pixels can be
// worked out if a script asks for them.
type Layer struct {
	canvas *Texture
	// below is nil over a blank canvas.
	below *Layer
	list  *List
	// flat has the pixels once they have been worked out, in place of below and list.
	flat *Picture
	// sealed is set once the list may not grow.
	sealed bool
	// depth is the length of the longest chain of layers that this one needs. The inherited weight and
	// cost are those of all the layers that it needs.
	depth, inheritedWeight, inheritedCost int
	// drawnOn is the last canvas that has counted this layer among those that it needs.
	drawnOn *Texture
	digest  Digest
}

// A canvas that is never cleared would have an endless history. Past these limits it is turned into
// pixels if the canvas has the credit to paint them, and is forgotten if not: that much paint has
// mostly covered what was under it. The window's copy of the canvas loses nothing either way.
const (
	deepestHistory  = 4096
	heaviestHistory = 4 << 20
	mostCredit      = 32 << 20
	creditPerLayer  = 32 << 10
)

// weight returns the bytes of the history up to this layer.
func (l *Layer) weight() int {
	if l.list == nil {
		return 0
	}
	return l.inheritedWeight + l.list.bytes()
}

// cost estimates how many pixels must be painted to work out the layer's own.
func (l *Layer) cost() int {
	if l.list == nil {
		return 0
	}
	return l.inheritedCost + l.list.area + l.canvas.width*l.canvas.height
}

// addLayer starts a layer that hides the history if wipes is set, and otherwise goes over it.
func (t *Texture) addLayer(wipes bool, list *List) *Layer {
	layer := &Layer{canvas: t, list: list}
	t.credit = min(t.credit+creditPerLayer, mostCredit)
	if below := t.top; below != nil && !wipes {
		if below.depth > deepestHistory || below.weight() > heaviestHistory {
			t.shortenHistory()
		}
		below.sealed = true
		layer.below, layer.depth, layer.inheritedWeight = below, below.depth+1, below.weight()
		layer.inheritedCost = max(below.cost()-t.width*t.height, 0) // the two are painted on one picture
	}
	t.top = layer
	return layer
}

func (t *Texture) shortenHistory() {
	if cost := t.top.cost(); cost <= t.credit {
		t.credit -= cost
		t.top.flatten()
	} else {
		t.top.replaceBy(nil)
	}
}

// need notes that the layer's commands draw another canvas.
func (l *Layer) need(other *Layer) {
	l.depth = max(l.depth, other.depth+1)
	if other.drawnOn != l.canvas {
		other.drawnOn = l.canvas
		const huge = 1 << 29 // canvases that draw each other count layers many times over
		l.inheritedWeight = min(l.inheritedWeight+other.weight(), huge)
		l.inheritedCost = min(l.inheritedCost+other.cost(), huge)
	}
}

func (l *Layer) flatten() { l.replaceBy(l.Render()) }

func (l *Layer) replaceBy(flat *Picture) {
	*l = Layer{canvas: l.canvas, flat: flat, sealed: true, drawnOn: l.drawnOn, digest: l.digest}
}

// Render works out the layer's pixels. It changes nothing that a script could notice.
func (l *Layer) Render() *Picture { return l.render(map[*Layer]*Picture{}) }

// render takes the other canvases that it needs from done, and adds those that it lacks.
func (l *Layer) render(done map[*Layer]*Picture) *Picture {
	if l.flat != nil {
		return l.flat
	}
	if picture := done[l]; picture != nil {
		return picture
	}
	var lists []*List
	bottom := l
	for ; bottom != nil && bottom.list != nil && done[bottom] == nil; bottom = bottom.below {
		lists = append(lists, bottom.list)
	}
	picture := blankPicture(l.canvas.width, l.canvas.height, l.canvas.straight)
	if bottom != nil && (bottom.flat != nil || done[bottom] != nil) {
		copy(picture.Pixels, bottom.render(done).Pixels)
	}
	for i := len(lists) - 1; i >= 0; i-- {
		rasterize(picture, lists[i], 0, done)
	}
	done[l] = picture
	return picture
}
