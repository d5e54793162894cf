package components

import (
	"sandbox/actors"
	"sandbox/internal/collide"
)

// A RayFilter says what a ray can hit.
type RayFilter struct {
	// Without a Mask it hits all solids, tiles and bodies. With one it hits those on its layers, and
	// colliders too.
	Mask collide.LayerSource
	// Ignore, if not nil, is an actor that it passes through.
	Ignore *actors.Actor
}

// Cast returns the actor that a ray hits first, or nil, and the number of things that it looked at.
// It goes by where the actors are now.
func (s *System) Cast(ray *collide.Ray, filter RayFilter) (hit *actors.Actor, looked int) {
	mask := collide.LayersOr(filter.Mask, collide.AllLayers())
	wanted := func(m *member, layer collide.LayerSource) bool {
		looked++
		return m.actor != filter.Ignore && mask.Meets(collide.LayersOr(layer, collide.DefaultLayer()))
	}
	for _, solid := range s.solids.all() {
		if wanted(&solid.member, solid.Layer) && ray.CastAtBlock(new(solid.block())) {
			hit = solid.actor
		}
	}
	for _, t := range s.grids.all() {
		if grid := t.placed(); grid != nil && wanted(&t.member, grid.Layer) {
			found, cells := ray.CastAtTiles(grid)
			if looked += cells; found {
				hit = t.actor
			}
		}
	}
	for _, body := range s.bodies.all() {
		if wanted(&body.member, body.Layer) && body.isHitBy(ray) {
			hit = body.actor
		}
	}
	if filter.Mask != nil {
		nearer, colliders := s.scene.CastAtColliders(ray, mask, filter.Ignore)
		if looked += colliders; nearer != nil {
			hit = nearer
		}
	}
	return hit, looked
}
