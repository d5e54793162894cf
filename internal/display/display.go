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
	// notices is a pointer so that Requests, and the released Screen that has them, can be compared.
	notices *[]string
}

// maxNotices keeps a game that makes a new notice in every frame from filling the memory.
const maxNotices = 100

// Notify adds a notice, unless it has been given before.
func (r *Requests) Notify(text string) {
	if notices := r.Notices(); len(notices) < maxNotices && !slices.Contains(notices, text) {
		r.notices = new(append(notices, text))
	}
}

// Notices returns the messages for the player, oldest first. Each is to be shown once.
func (r *Requests) Notices() []string {
	if r.notices == nil {
		return nil
	}
	return *r.notices
}
