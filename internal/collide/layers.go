// Package collide finds which shapes overlap, slides boxes along obstacles, and casts rays. It knows
// nothing of actors: its callers give their shapes numbers.
package collide

// Layers is a set of collision layers: a bit for each number, and one for each name.
type Layers struct{ Numbered, Named uint64 }

// DefaultLayer is the layer of whatever was given none: the number 1.
func DefaultLayer() Layers { return Layers{Numbered: 1} }

// AllLayers returns the set that has every layer.
func AllLayers() Layers { return Layers{^uint64(0), ^uint64(0)} }

// Layers returns l, so that a fixed set is a [LayerSource].
func (l Layers) Layers() Layers { return l }

// Meets reports whether the sets have a layer in common.
func (l Layers) Meets(other Layers) bool {
	return l.Numbered&other.Numbered|l.Named&other.Named != 0
}

func (l Layers) union(other Layers) Layers {
	return Layers{l.Numbered | other.Numbered, l.Named | other.Named}
}

// A LayerSource gives layers that may change from frame to frame.
type LayerSource interface{ Layers() Layers }

// LayersOr returns a source's layers, or ifNil without a source.
func LayersOr(source LayerSource, ifNil Layers) Layers {
	if source == nil {
		return ifNil
	}
	return source.Layers()
}

// A Filter says which shapes notice each other: those of which either has the other's Layer in its
// Mask, and those that are both Unmasked.
type Filter struct {
	Layer, Mask Layers
	Unmasked    bool
}

func (f *Filter) notices(other *Filter) bool {
	return f.Unmasked && other.Unmasked || f.Mask.Meets(other.Layer) || other.Mask.Meets(f.Layer)
}

// union returns a filter that notices all that either does.
func (f Filter) union(other Filter) Filter {
	return Filter{f.Layer.union(other.Layer), f.Mask.union(other.Mask), f.Unmasked || other.Unmasked}
}
