package tools

// IsPointedAt reports whether the mouse is over a part of the tools that takes it.
func (t *Tools) IsPointedAt() bool { return t.sheet.spotAtPointer() != nil }
