package actors

// IsOver reports whether a widget is drawn later than another. Both are in the viewport.
func (w *Widget) IsOver(other *Widget) bool {
	if w.z != other.z {
		return w.z > other.z
	}
	return *w.index() > *other.index()
}
