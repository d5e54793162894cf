package tween

import (
	"math"

	"sandbox/actors"
	"sandbox/internal/easing"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A tween is the handler of a timer that runs in every frame. Its owner holds it. It holds its callback, and
// its target if that is a plain table; a target that is an object ends the tween by dying.
type tween struct {
	lifetime.Header
	api    *tweenAPI
	timer  *actors.Registration
	site   *lifetime.Site
	target *vm.Table
	tracks []*track
	// done is nil if the script gave none.
	done vm.Value

	curve                 easing.Curve
	seconds, delay, turns float64
	// reversed is set for tween.from, and yoyo if every other turn leads back.
	reversed, yoyo bool
	begun          bool
	// goesOn is set by a step that has met no error and is not the last. finished is set by the last.
	goesOn, finished bool
}

func (t *tween) Node() lifetime.Node { return t }

func (t *tween) Call(timer *actors.Registration, _ []actors.Value) {
	b, owner, done := t.api, timer.Owner().Entity(), t.done
	if target := object.InstanceOf(t.target.Value()); target != nil && !target.Object.IsLive() {
		timer.Cancel()
		return
	}
	b.stepping, t.goesOn = t, false
	b.CallBack(owner, b.step)
	b.stepping = nil
	if !t.goesOn {
		wasCancelled := timer.Owner() == nil
		timer.Cancel()
		if t.finished && !wasCancelled && done != vm.Nil {
			b.CallBack(owner, done, object.ValueOf(owner))
		}
	}
}

// step may raise an error, since a field may refuse a value.
func (t *tween) step() {
	// A clock counts in millionths of a frame, so a duration is met to within that.
	const tolerance = 1e-7
	elapsed := t.timer.Elapsed() - t.delay
	if elapsed < -tolerance {
		t.goesOn = true
		return
	}
	if !t.begun {
		t.begin()
	}
	turn, within := t.turns-1, 1.0
	isLast := t.seconds == 0 || elapsed+tolerance >= float64(t.seconds*t.turns)
	if !isLast {
		turn, within = math.Modf(max(elapsed, 0) / t.seconds)
	}
	if t.yoyo && math.Mod(turn, 2) == 1 {
		within = 1 - within
	}
	moved := t.show(t.curve(within))
	// One whose fields have all been taken over has been replaced, and does not finish.
	if moved > 0 || len(t.tracks) == 0 {
		t.goesOn, t.finished = !isLast, isLast
	}
}

// begin reads where the fields start, and takes them over from older tweens.
func (t *tween) begin() {
	t.begun = true
	copied := vm.Nil
	for _, tr := range t.tracks {
		if tr.from = tr.read(); t.reversed {
			if older := t.api.moving[tr.place()]; older != nil && older.tween.reversed {
				tr.from = older.to // and not the place that the older one has reached on its way there
			}
			tr.from, tr.to = tr.to, tr.from
		}
		if tr.inner != vm.Nil && !vm.RawEqual(tr.field, copied) {
			tr.ownTable()
			copied = tr.field
		}
	}
	if t.reversed {
		t.show(0)
	}
	for _, tr := range t.tracks {
		if older := t.api.moving[tr.place()]; older != nil {
			older.replaced = true
		}
		t.api.moving[tr.place()] = tr
	}
}

// show sets the fields to so much of the way, and returns how many it still moves.
func (t *tween) show(progress float64) (moved int) {
	for _, tr := range t.tracks {
		if tr.replaced {
			continue
		}
		moved++
		value := tr.to
		if progress != 1 {
			value = tr.from + float64((tr.to-tr.from)*progress)
		}
		tr.write(value)
	}
	return moved
}

// RegistrationEnded gives up the fields, however the tween has ended.
func (t *tween) RegistrationEnded() {
	for _, tr := range t.tracks {
		if t.api.moving[tr.place()] == tr {
			delete(t.api.moving, tr.place())
		}
	}
}

const doneSlot, targetSlot = 0, 1

func (t *tween) Trace(tracer *lifetime.Tracer) {
	if node := vm.NodeOf(t.done); node != nil {
		tracer.Hold(node, doneSlot)
	}
	if t.target.Host() == nil {
		tracer.Hold(t.target.Node(), targetSlot)
	}
}

func (t *tween) Describe(slot int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaField, Name: [...]string{doneSlot: "done", targetSlot: "target"}[slot], Site: t.site}
}

func (t *tween) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "tween", Site: t.site, Bytes: t.ExtraBytes()}
}

// ExtraBytes counts the tween towards the memory limit.
func (t *tween) ExtraBytes() int {
	const ofTween, ofTrack = 160, 200
	return ofTween + ofTrack*len(t.tracks)
}
