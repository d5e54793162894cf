package components

// Work estimates what a step costs, in instructions. It comes from counts, so it is the same in every run.
func (s *System) Work() int {
	const animation, emitter, particle, character, sleeper, body, joint, contact = 10, 30, 10, 150, 100, 700, 600, 300
	work := animation*len(s.animations.members) + character*len(s.characters.members) + joint*len(s.joints.members)
	for _, e := range s.emitters.all() {
		work += emitter + particle*e.Particles.Count()
	}
	awake := 0
	for _, b := range s.bodies.all() {
		if work += sleeper; b.body != nil && b.body.IsAwake() {
			awake++
		}
	}
	if awake > 0 && s.simulation != nil {
		work += body*awake + contact*s.simulation.GetContactCount()
	}
	return work
}
