package tools

// A flow writes lines one under another.
type flow struct {
	*sheet
	at    point
	width float32
}

func (s *sheet) flowIn(area rect) *flow { return &flow{s, point{X: area.X, Y: area.Y}, area.W} }

func (f *flow) gap(height float32) { f.at.Y += height }

func (f *flow) indent(by float32) { f.at.X, f.width = f.at.X+by, f.width-by }

// next returns the area of the next line.
func (f *flow) next() rect { return rect{X: f.at.X, Y: f.at.Y, W: f.width, H: lineHeight} }

func (f *flow) shows() bool { return f.next().Intersect(f.clip).H > 0 }

func (f *flow) line(spans ...span) {
	if f.shows() {
		f.write(f.at, f.width, spans...)
	}
	f.gap(lineHeight)
}

// link makes the next line answer to a click.
func (f *flow) link(click func()) {
	if area := f.next(); f.shows() && f.onClick(area, click) {
		f.Box(raised.fill(1), rect{X: area.X - 4, Y: area.Y, W: area.W + 8, H: area.H}, 3)
	}
}

// aside writes at the right end of the next line.
func (f *flow) aside(part span) {
	f.write(point{X: f.at.X + f.width - widthOf(part.text), Y: f.at.Y}, f.width, part)
}

func (f *flow) paragraph(part span) {
	for _, part.text = range wrapped(part.text, columnsIn(f.width)) {
		f.line(part)
	}
}

func (f *flow) heading(text string) {
	f.gap(padding)
	rule := widthOf(text) + 8
	f.Box(edge.fill(1), rect{X: f.at.X + rule, Y: f.at.Y + 9, W: max(f.width-rule, 0), H: 1}, 0)
	f.line(strong(dim, text))
	f.gap(3)
}

// A pane is an area that scrolls.
type pane struct{ offset, most float32 }

func (p *pane) scrollBy(distance float32) { p.offset = min(max(p.offset+distance, 0), p.most) }

// scrolled has content write into an area, moved by its pane.
func (s *sheet) scrolled(area rect, p *pane, content func(*flow)) {
	outside := s.clip
	s.confine(area)
	s.spots = append(s.spots, spot{area: area, scroll: p.scrollBy})
	top := area.Y - p.offset
	f := s.flowIn(rect{X: area.X + padding, Y: top + 4, W: area.W - 2*padding - 4})
	content(f)
	height := f.at.Y + 4 - top
	p.most = max(height-area.H, 0)
	p.scrollBy(0)
	if p.most > 0 {
		track := rect{X: area.Right() - 12, Y: area.Y, W: 12, H: area.H}
		s.onClick(track, func() { p.offset = p.most * (s.pointer.Y - track.Y) / track.H })
		length := max(area.H*area.H/height, 20)
		s.Box(edge.fill(1), rect{X: area.Right() - 8, Y: area.Y + (area.H-length)*p.offset/p.most, W: 5, H: length}, 2.5)
	}
	s.confine(outside)
}
