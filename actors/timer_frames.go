package actors

// EachFrame calls the handler in every later frame in which o's time runs. Name is what reports call it.
func (o *Object) EachFrame(name string, handler Handler) *Registration {
	registration := o.Every(0, handler)
	registration.name = name
	return registration
}

// Elapsed returns the seconds of its owner's time for which a repeating timer has run.
func (r *Registration) Elapsed() float64 {
	if r.alarm.clock == nil {
		return 0
	}
	return float64(r.alarm.clock.now-r.alarm.start) / float64(momentsPerFrame*float64(r.owner.stage.TickRate))
}
