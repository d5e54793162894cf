package actors

// Layers is a set of collision layers: a bit for each number, and one for each name.
type Layers struct{ Numbered, Named uint64 }

// Layers returns l, so that a fixed set is a [LayerSource].
func (l Layers) Layers() Layers { return l }

func (l Layers) meets(other Layers) bool {
	return l.Numbered&other.Numbered|l.Named&other.Named != 0
}

// A LayerSource gives layers that may change from frame to frame.
type LayerSource interface{ Layers() Layers }

// A Collider gives its actor a figure that overlaps others. Two notice each other if the Mask of either
// meets the other's Layer, or if neither has a Mask.
type Collider struct {
	Figure
	// A nil Layer is the number 1.
	Layer, Mask LayerSource

	seat
}

// NewCollider returns a collider for one of the scene's actors.
func (s *Scene) NewCollider() *Collider { return s.colliderSlab.next() }

func bySpawn(a, b *Collider) int { return a.compare(&b.seat) }

func (c *Collider) join(component *Component, s *Scene) {
	c.take(component, s)
	s.colliders.add(c, bySpawn)
}

func (c *Collider) leave(dead bool) {
	s := c.scene
	if c.scene = nil; dead {
		*c = Collider{}
	}
	s.colliders.noteGone(s)
}
