package world

// This file keeps the released names of what lives under internal/.

import "sandbox/actors"

// Painter is [Screen.Graphics] as an [actors.Painter].
func (s *Screen) Painter() *actors.Painter { return (*actors.Painter)(s.Graphics()) }
