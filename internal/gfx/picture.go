package gfx

// A Picture is a decoded image. It never changes, so a backend may keep a copy for as long as the
// Picture exists.
type Picture struct {
	Width, Height int
	// Pixels has premultiplied R, G, B and A bytes, row by row from the top, with no padding.
	Pixels []byte
}
