package actors

import (
	"slices"

	"sandbox/internal/audio"
	"sandbox/internal/grow"
	"sandbox/lifetime"
)

// A Stage is what all the objects of one game share.
type Stage struct {
	Heap *lifetime.Heap
	// Frame counts the frames that have started.
	Frame    int
	TickRate int
	// MaxObjects limits the objects not yet collected.
	MaxObjects int
	// MaxDepth limits the generations of objects that end_play may make as things end.
	MaxDepth         int
	EliminateGarbage bool
	// Here returns the line of script that is running, or nil.
	Here func() *lifetime.Site
	// OnIdle is called when the last [Stage.Enter] is matched.
	OnIdle func()
	// OnWork, if set, is told of the first [Stage.Enter], and when that is matched.
	OnWork func(begins bool)
	// OnDestroy, if set, is told of each object that is about to be destroyed.
	OnDestroy func(Entity)
	// OnSealed, if set, is called at the start of a frame in which any object was sealed.
	OnSealed func()
	// Clock is the time of everything that is in no world.
	Clock Clock
	// Audio has the sounds that are playing.
	Audio *audio.Mixer

	busy   int
	deaths deathWatch
	// exhausted forbids new objects, once end_play has made too many generations of them. See EndAll.
	exhausted bool
	// unsealed is the objects that have died during this frame.
	unsealed []*Object
	// firing is the timer or task whose handler is running, and fired counts all that have.
	firing *Registration
	fired  int64
	// abandoned is the tasks that wait for a source which has gone.
	abandoned  []*Registration
	registered uint64
	// revision grows whenever a class may have gained a tick or a draw.
	revision int
	// arrivals counts the objects that have begun play or moved to another level.
	arrivals int
}

// Prepare gives a new entity its class and its script, so that its fields can be set. It does not
// exist until something admits it.
func (s *Stage) Prepare(e Entity, class *Class) error {
	if err := s.checkRoom(); err != nil {
		return err
	}
	o := e.Base()
	class.made++
	o.stage, o.class, o.ordinal = s, class, int32(class.made)
	o.script = class.Script.Instantiate(e)
	return nil
}

// Admit puts a prepared entity in the object table and calls its init. Outer may be nil.
func (s *Stage) Admit(e, outer Entity) {
	s.Heap.Pin(e)
	defer s.Heap.Unpin()
	s.Heap.Add(e, outer, lifetime.Origin{Site: s.Here(), Frame: s.Frame})
	if o := e.Base(); o.IsLive() {
		o.call(Init, "")
	}
}

// Enter starts work in the middle of which no level or world may go: a frame, a destroy, a
// collection.
func (s *Stage) Enter() {
	if s.busy++; s.busy == 1 && s.OnWork != nil {
		s.OnWork(true)
	}
}

// Exit ends the work that Enter started.
func (s *Stage) Exit() {
	if s.busy--; s.busy > 0 {
		return
	}
	if s.OnWork != nil {
		s.OnWork(false)
	}
	if s.OnIdle != nil {
		s.OnIdle()
	}
}

// IsBusy reports whether an Enter is unmatched.
func (s *Stage) IsBusy() bool { return s.busy > 0 }

// BeginFrame counts a frame and seals the objects that have died since the last began.
func (s *Stage) BeginFrame() {
	s.Frame++
	for _, o := range s.unsealed {
		if o.State() == lifetime.Dead {
			o.sealed = true
			o.script.Seal()
		}
	}
	if len(s.unsealed) > 0 && s.OnSealed != nil {
		s.OnSealed()
	}
	clear(s.unsealed)
	s.unsealed = s.unsealed[:0]
}

// AfterCollection forgets the objects that were collected, and resumes the tasks that waited on them.
func (s *Stage) AfterCollection() {
	s.unsealed = slices.DeleteFunc(s.unsealed, func(o *Object) bool { return o.State() == lifetime.Collected })
	s.ResumeAbandoned()
}

// CallbacksChanged says that a class with objects has gained or lost a tick or a draw.
func (s *Stage) CallbacksChanged() { s.revision++ }

// NewDeath returns a death at the current line and frame.
func (s *Stage) NewDeath(reason string) *lifetime.Death {
	return &lifetime.Death{Site: s.Here(), Frame: s.Frame, Reason: reason}
}

// Kill makes a live entity dead and drops what it owns. It runs no script: call
// [Stage.ResumeAbandoned] once all that dies together is dead.
func (s *Stage) Kill(e Entity, death *lifetime.Death) {
	o := e.Base()
	if !o.IsLive() {
		return
	}
	s.Heap.Kill(e, death)
	o.cutLinks()
	e.Leave()
	s.unsealed = grow.Append(s.unsealed, o)
	if o.deathIsWatched {
		s.deaths.tell(o)
	}
}
