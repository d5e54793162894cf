package compile

// variable is a local's declaration. Through outer it is also the scope that begins there.
type variable struct {
	Local
	outer    *variable
	captured bool
}

// count returns the number of locals in scope, which is also the first free register.
func (v *variable) count() int {
	if v == nil {
		return 0
	}
	return v.Register + 1
}

// within reports whether the scope v is the scope outer or lies inside it.
func (v *variable) within(outer *variable) bool {
	for v.count() > outer.count() {
		v = v.outer
	}
	return v == outer
}

// find returns the innermost local called name in the scope v, or nil.
func (v *variable) find(name string) *variable {
	for v != nil && v.Name != name {
		v = v.outer
	}
	return v
}
