package actors

import "sandbox/internal/collide"

// A Collider gives its actor a figure that overlaps others. Two notice each other if the Mask of either
// meets the other's Layer, or if neither has a Mask.
type Collider struct {
	Figure
	// A nil Layer is the number 1.
	Layer, Mask LayerSource

	placement
}

// NewCollider returns a collider for one of the scene's actors.
func (s *Scene) NewCollider() *Collider { return s.colliderSlab.next() }

func bySpawn(a, b *Collider) int { return a.compare(&b.placement) }

func (c *Collider) join(component *Component, s *Scene) {
	c.enter(component, s)
	s.colliders.add(c, bySpawn)
}

func (c *Collider) leave(dead bool) {
	s := c.scene
	if c.scene = nil; dead {
		*c = Collider{}
	}
	s.colliders.noteGone(s)
}

func (c *Collider) shape() collide.Shape {
	center := Point{X: c.place.X, Y: c.place.Y}
	if c.isBox() {
		return collide.Rectangle(center, c.W, c.H, c.place.Angle)
	}
	return collide.Circle(center, c.Radius)
}

func (c *Collider) layer() Layers { return collide.LayersOr(c.Layer, collide.DefaultLayer()) }

// CastAtColliders casts a ray at the colliders on the layers of a mask, but for those of one actor. It
// returns the actor of the nearest hit, or nil, and how many colliders it looked at.
func (s *Scene) CastAtColliders(ray *collide.Ray, mask Layers, ignored *Actor) (hit *Actor, looked int) {
	colliders := s.colliders.sorted(s, bySpawn)
	for _, c := range colliders {
		if c.owner == ignored || !mask.Meets(c.layer()) {
			continue
		}
		if shape := c.shape(); ray.CastAtShape(&shape) {
			hit = c.owner
		}
	}
	return hit, len(colliders)
}
