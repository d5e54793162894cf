package bodies

import "sandbox/lifetime"

// Dependents visits the lines that gave the body its user data, fixtures and joints, which all end with it.
func (b *body) Dependents(visit func(*lifetime.Site)) {
	if b.inner == nil {
		return
	}
	b.home.m.Held.VisitSite(userDataSet, b, visit)
	for _, f := range b.fixtures() {
		b.home.VisitSite("fixtures", f, visit)
		f.Dependents(visit)
	}
	for _, j := range b.joints() {
		b.home.VisitSite("joints", j, visit)
		j.Dependents(visit)
	}
}

// Dependents visits the line that gave the fixture its user data.
func (f *fixture) Dependents(visit func(*lifetime.Site)) {
	f.world().m.Held.VisitSite(userDataSet, f, visit)
}

// Dependents visits the line that gave the joint its user data.
func (j *joint) Dependents(visit func(*lifetime.Site)) {
	j.home.m.Held.VisitSite(userDataSet, j, visit)
}
