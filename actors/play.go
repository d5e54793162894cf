package actors

import "sandbox/lifetime"

// The reasons for which play ends.
const (
	Destroyed = "destroyed"
	Removed   = "removed"
	Unloaded  = "unloaded"
	Travel    = "travel"
	Teardown  = "teardown"
	Quit      = "quit"
)

// BeginPlay calls begin_play on a live object that has not begun, and reports whether it did.
func (o *Object) BeginPlay() bool {
	if o.play != notPlaying || o.ending || !o.IsLive() {
		return false
	}
	o.play = beginningPlay
	o.stage.arrivals++
	o.call(BeginPlay, "")
	if o.play == beginningPlay {
		o.play = playing
	}
	return true
}

// EndPlay calls end_play and fires "end_play" on an object in play, and reports whether it did.
func (o *Object) EndPlay(reason string) bool {
	if !o.isPlaying() {
		return false
	}
	o.play = played
	o.announceEnd(reason)
	return true
}

func (o *Object) announceEnd(reason string) {
	o.call(EndPlay, reason)
	if o.links != nil {
		o.Emit("end_play", o.Entity(), Text(reason))
	}
}

// Tick calls tick on an object in play, unless it was made during this frame.
func (o *Object) Tick(dt float64) {
	if o.play == playing && o.Origin().Frame < o.stage.Frame && o.script.Handles(Tick) {
		o.script.Tick(dt)
	}
}

// Draw calls draw on an object in play.
func (o *Object) Draw() {
	if o.play == playing {
		o.call(Draw, "")
	}
}

// Destroy ends the play of an actor, component, widget or plain object, fires "destroyed" and kills
// it. It does nothing to one that is already on its way out.
func Destroy(e Entity) {
	o := e.Base()
	if o.ending || o.play == played || !o.IsLive() {
		return
	}
	stage := o.stage
	if stage.OnDestroy != nil {
		stage.OnDestroy(e)
	}
	death := stage.NewDeath(Destroyed)
	if timer := stage.firing; timer != nil && timer.owner == o && timer.via == lifetime.ViaTimer && timer.handler.Node().Identify().Site == nil {
		death.Site = timer.site // as in self:after(2, self.destroy), where no line of script is running
	}
	o.ending = true
	stage.Enter()
	stage.Heap.Pin(e)

	actor, _ := e.(*Actor)
	o.EndPlay(Destroyed)
	if actor != nil {
		actor.endComponents(Destroyed)
	}
	if o.links != nil {
		o.Emit("destroyed", e)
	}
	var components []*Component
	if actor != nil {
		actor.endComponents(Destroyed) // The handlers may have added some.
		components = actor.components
	}
	stage.Kill(e, death)
	for _, component := range components {
		stage.Kill(component, death)
	}

	stage.Heap.Unpin()
	stage.ResumeAbandoned()
	stage.Exit()
}
