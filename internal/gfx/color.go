package gfx

import "sandbox/internal/geom"

// A Color has parts from 0 to 1, and is not premultiplied.
type Color struct{ R, G, B, A float32 }

// White returns opaque white, which changes nothing that it multiplies.
func White() Color { return Color{1, 1, 1, 1} }

// NewColor returns a colour with each part brought within 0 to 1.
func NewColor(r, g, b, a float64) Color {
	return Color{float32(geom.Unit(r)), float32(geom.Unit(g)), float32(geom.Unit(b)), float32(geom.Unit(a))}
}

// Times multiplies two colours, part by part.
func (c Color) Times(d Color) Color {
	return Color{float32(c.R * d.R), float32(c.G * d.G), float32(c.B * d.B), float32(c.A * d.A)}
}

// Premultiplied returns c with its red, green and blue multiplied by its alpha.
func (c Color) Premultiplied() Color { return c.Times(Color{c.A, c.A, c.A, 1}) }

// Straight undoes [Color.Premultiplied], as far as that can be done.
func (c Color) Straight() Color {
	if c.A == 0 {
		return c
	}
	return Color{min(c.R/c.A, 1), min(c.G/c.A, 1), min(c.B/c.A, 1), c.A}
}

func (c Color) plus(d Color) Color { return Color{c.R + d.R, c.G + d.G, c.B + d.B, c.A + d.A} }

func (c Color) scaled(k float32) Color { return c.Times(Color{k, k, k, k}) }

// colorOf reads a pixel's four bytes.
func colorOf(pixel []byte) Color {
	return Color{float32(pixel[0]) / 255, float32(pixel[1]) / 255, float32(pixel[2]) / 255, float32(pixel[3]) / 255}
}

// bytes returns the nearest pixel to c.
func (c Color) bytes() [4]byte { return [4]byte{byteOf(c.R), byteOf(c.G), byteOf(c.B), byteOf(c.A)} }

func byteOf(part float32) byte { return byte(float64(geom.Unit(float64(part))*255) + 0.5) }
