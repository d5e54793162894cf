package paint

import (
	"iter"
	"unicode/utf8"

	"sandbox/actors"
	"sandbox/lifetime"
)

// widgetSteps says where in a frame a widget's drawing starts.
type widgetSteps struct {
	widget lifetime.Weak[*actors.Widget]
	first  int
}

// Owner says who draws what follows. Widgets come last, so the steps up to the next one are a
// widget's own, or those of a world that it shows.
func (c *Canvas) Owner(e actors.Entity) {
	if w, isWidget := e.(*actors.Widget); isWidget {
		widget := lifetime.NewWeak(w)
		if last := len(c.widgets) - 1; last < 0 || c.widgets[last].widget != widget {
			c.widgets = append(c.widgets, widgetSteps{widget, len(c.steps)})
		}
	}
}

// Widgets yields the live widgets that drew something, from back to front, each with the area around it.
func (c *Canvas) Widgets() iter.Seq2[*actors.Widget, Rect] {
	return func(yield func(*actors.Widget, Rect) bool) {
		for i, drawn := range c.widgets {
			end := len(c.steps)
			if i+1 < len(c.widgets) {
				end = c.widgets[i+1].first
			}
			area, found := c.areaOf(c.steps[drawn.first:end])
			if w, live := drawn.widget.Get(); live && found && !yield(w, area) {
				return
			}
		}
	}
}

func (l *List) areaOf(steps []step) (area Rect, found bool) {
	var clip *Rect
	cover := func(r Rect) {
		if clip != nil {
			r = Around(clip.Nearest(Point{r.X, r.Y}), 0).Union(Around(clip.Nearest(Point{r.Right(), r.Bottom()}), 0))
		}
		if found {
			r = area.Union(r)
		}
		area, found = r, true
	}
	for _, s := range steps {
		switch s.kind {
		case clipStep:
			clip = &s.rect
		case boxStep:
			cover(s.rect)
		case imageStep:
			cover(l.images[s.from].at.Bounds(Rect{W: s.rect.W, H: s.rect.H}))
		case textStep:
			text := l.labels[s.from] // a letter is about half as wide as it is high
			cover(text.at.Bounds(Rect{W: float32(utf8.RuneCountInString(text.text)) * text.font.Size / 2, H: text.font.Size}))
		case lineStep, polygonStep:
			for _, p := range l.points[s.from:s.to] {
				cover(Around(p, 0))
			}
		}
	}
	return area, found
}
