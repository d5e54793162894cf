package actors

// CanBeDestroyed reports whether [Destroy] is for objects of this kind. The others end with their game
// or world, by an unload or a teardown, or when nothing holds them.
func (k Kind) CanBeDestroyed() bool {
	return k == KindObject || k == KindActor || k == KindComponent || k == KindWidget
}

// A Property is a field of an object that lets go of a dead object by itself.
type Property struct {
	Holder PropertyHolder
	Name   string
}

// A PropertyHolder is the script's side of an object that has properties.
type PropertyHolder interface {
	// ClearProperty empties a property. It runs no script.
	ClearProperty(name string)
}

// Referrers are the properties that hold one object. The object lists them, so that sealing it clears
// them without a search.
//
// With the stage's EliminateGarbage, a property lets go of an object when that is sealed, or in the first
// collection after it has died if that comes sooner, and never takes one that is out of use. Without it, a
// property is a field like any other.
type Referrers struct{ properties map[Property]struct{} }

// Add notes that a property is given the object, and reports whether it may hold it.
func (r *Referrers) Add(target *Object, outOfUse bool, property Property) bool {
	if outOfUse && target.EliminatesGarbage() {
		return false
	}
	if r.properties == nil {
		r.properties = map[Property]struct{}{}
	}
	r.properties[property] = struct{}{}
	return true
}

// Remove notes that a property holds the object no more.
func (r *Referrers) Remove(property Property) { delete(r.properties, property) }

// Sealed clears the properties, once the object has been sealed.
func (r *Referrers) Sealed(target *Object) {
	if !target.EliminatesGarbage() {
		return
	}
	for property := range r.properties {
		property.Holder.ClearProperty(property.Name)
	}
	r.properties = nil
}

// IsDroppedByProperties reports whether a collection takes o out of properties and their containers.
func (o *Object) IsDroppedByProperties() bool { return o.EliminatesGarbage() && !o.IsLive() }
