package actors

import (
	"cmp"
	"slices"

	"sandbox/lifetime"
)

// A Widget is in play while it is in the viewport, which may be more than once.
type Widget struct {
	Object
	viewport *Viewport
	z        float64
	// shown is where and when it was added to the viewport.
	shown lifetime.Origin
}

// The Viewport holds the widgets on screen. The zero Viewport is empty.
type Viewport struct {
	List[*Widget]
}

// Show adds a live widget and begins its play. One that is there already only takes the new z.
func (v *Viewport) Show(w *Widget, z float64) {
	w.z = z
	if w.viewport != nil || w.ending || w.play == played {
		return
	}
	w.viewport, w.shown = v, lifetime.Origin{Site: w.stage.Here(), Frame: w.stage.Frame}
	v.Add(w.stage.Heap, w)
	w.BeginPlay()
}

// Hide takes a widget out of the viewport, drops what it made in begin_play and ends its play. It
// stays live.
func (w *Widget) Hide() {
	if !w.isPlaying() {
		return
	}
	w.Leave()
	w.play = notPlaying
	// The list is made first, since end_play may start timers or show the widget again, and those must stay.
	var made []*Registration
	for registration := range w.registrations() {
		if registration.endsWithPlay {
			made = append(made, registration)
		}
	}
	w.announceEnd(Removed)
	for _, registration := range made {
		registration.Cancel()
	}
}

// IsInViewport reports whether the widget is in the viewport.
func (w *Widget) IsInViewport() bool { return w.viewport != nil }

// Leave takes the widget out of the viewport.
func (w *Widget) Leave() {
	if w.viewport != nil {
		w.viewport.Remove(w.stage.Heap, w)
		w.viewport = nil
	}
}

// Membership gives the call that added the widget as the site.
func (w *Widget) Membership() lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaViewport, Name: w.class.Name, Site: w.shown.Site}
}

// Tick ticks the widgets in the order added, but not those added during this frame.
func (v *Viewport) Tick(dt float64) {
	for w := range v.All() {
		if w.shown.Frame < w.stage.Frame {
			w.Tick(dt)
		}
	}
}

// Draw draws the widgets from the lowest z up, ties in the order added.
func (v *Viewport) Draw() {
	var drawn []*Widget
	for w := range v.All() {
		if w.script.Handles(Draw) {
			drawn = append(drawn, w)
		}
	}
	slices.SortStableFunc(drawn, func(a, b *Widget) int { return cmp.Compare(a.z, b.z) })
	for _, w := range drawn {
		w.Draw()
	}
}
