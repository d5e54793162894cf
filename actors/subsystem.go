package actors

// A Subsystem is the one object of its class for a game or a world, which is its outer.
type Subsystem struct {
	Object
	siblings *Subsystems
}

// Subsystems holds those of one game or world. The zero Subsystems is empty.
type Subsystems struct {
	List[*Subsystem]
}

// Find returns the subsystem of exactly that class, or nil.
func (l *Subsystems) Find(class *Class) *Subsystem {
	for s := range l.All() {
		if s.class == class {
			return s
		}
	}
	return nil
}

// Start admits a prepared subsystem and begins its play. Its own init can already find it.
func (l *Subsystems) Start(s *Subsystem, outer Entity) {
	s.siblings = l
	l.Add(s.stage.Heap, s)
	s.stage.Admit(s, outer)
	s.BeginPlay()
}

// Tick ticks the subsystems in the order made.
func (l *Subsystems) Tick(dt float64) {
	for s := range l.All() {
		s.Tick(dt)
	}
}

// Draw draws the subsystems in the order made.
func (l *Subsystems) Draw() {
	for s := range l.All() {
		s.Draw()
	}
}

// End ends the play of every subsystem, and reports whether any was in play.
func (l *Subsystems) End(reason string) (ended bool) {
	for s := range l.All() {
		ended = s.EndPlay(reason) || ended
	}
	return ended
}

// Leave takes the subsystem out of its game or world.
func (s *Subsystem) Leave() { s.siblings.Remove(s.stage.Heap, s) }
