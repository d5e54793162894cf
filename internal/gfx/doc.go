// Package gfx is the drawing service under both Lua APIs. It needs no display.
//
// A [Painter] turns drawing calls into commands. Those for the screen go to a [Frame], which the window
// draws and which [Frame.Digest] sums up. Those for a canvas go to a new [Layer] of its [Texture]. With
// no frame attached, drawing on the screen records nothing. Pixels are only worked out here when a
// script asks for those of a canvas, so that it reads the same values with a window and without.
//
// Products are wrapped in float64() or float32() before they are added to, as in package geom.
package gfx
