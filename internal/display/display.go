// Package display has what a game asks of the window around its picture. A run without a window keeps
// the requests too, so that scripts read the same answers in both.
package display

import (
	"slices"

	"sandbox/internal/gfx"
)

// Requests are a game's wishes for its window, which reads them after each frame. The zero Requests
// ask for nothing.
type Requests struct {
	// Title replaces the configured one, unless it is empty.
	Title                  string
	Fullscreen, Borderless bool
	// Icon is nil until the game sets one.
	Icon *gfx.Picture
	// CursorHidden hides the pointer, and CursorCaptured also keeps it from leaving the window.
	CursorHidden, CursorCaptured bool
	// Notices are messages for the player, oldest first. Each is shown once.
	Notices []string
}

// maxNotices keeps a game that makes a new notice in every frame from filling the memory.
const maxNotices = 100

// Notify adds a notice, unless it has been given before.
func (r *Requests) Notify(text string) {
	if len(r.Notices) < maxNotices && !slices.Contains(r.Notices, text) {
		r.Notices = append(r.Notices, text)
	}
}
