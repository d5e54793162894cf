package fix

import (
	"strings"

	"sandbox/actors"
	"sandbox/internal/audio"
	"sandbox/internal/gfx"
	"sandbox/internal/rerun"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting"
	"sandbox/world"
)

// A playthrough is all that a player could notice in a long run of one version.
type playthrough struct {
	game *world.Game
	// frames has one for the loading, one for each frame, and one for quitting.
	frames []frame
	report *report.Report
	// printing is the start of a line that has not been ended.
	printing string
	hasPile  bool
}

type frame struct {
	deeds []deed
	// drawingWithoutNumbers is only noted if there is a pile-up to mend.
	drawing, drawingWithoutNumbers gfx.Digest
	// drawnBy sums up what the objects of each class drew.
	drawnBy []classDrawing
}

// A deed is one thing that happened, as in {prints, "victory"} or {spawns, "Pickup"}.
type deed struct {
	verb verb
	what string
}

type verb uint8

const (
	prints verb = iota
	plays
	stops
	spawns
	destroys
	quits
)

type classDrawing struct {
	class   string
	objects int
	digest  gfx.Digest
}

// playThrough plays a version as the check did, and then on past the patience with the same input again.
// If model is not nil, it stops soon after a frame that differs from that version's.
func (m *mender) playThrough(v *version, model *version) (*playthrough, error) {
	options, p := m.engineOptions(v)
	t, compared := &playthrough{frames: make([]frame, 1), hasPile: m.hasPile}, 0
	options.Output, options.Snapshots = t, ""
	deck := m.Deck
	deck.Soak = rerun.NoSoak()
	run, err := rerun.Variant(func(setup rerun.Setup) error {
		engine, err := scripting.New(options)
		if err != nil {
			return err
		}
		setup.Attach(engine.Game())
		t.watch(engine.Game())
		return m.Play(p, engine, deck.Attach(p, engine))
	})
	if err != nil {
		return nil, err
	}
	defer run.Close()
	game := run.Game()
	// A hold that begins in the last frame has a grace and then the patience in which to end.
	const leastSeconds = 60
	length := max(game.Patience(), leastSeconds*game.Stage.TickRate) + int((options.Game.Grace+1)*float64(game.Stage.TickRate))
	for ; length > 0 && !game.QuitRequested() && !game.Scripts().HitLimit() && m.ctx.Err() == nil; length-- {
		if model != nil && isClosed(model.played) && model.playErr == nil {
			for compared < game.Stage.Frame && model.play.frame(compared).differenceFrom(t.frame(compared)) == "" {
				compared++
			}
			if compared < game.Stage.Frame {
				break
			}
		}
		run.Step()
	}
	if game.QuitRequested() {
		t.note(quits, "")
	}
	game.Collect()
	game.Shutdown()
	if t.printing != "" {
		t.note(prints, t.printing)
	}
	t.report, t.game = game.Report(), nil
	return t, m.ctx.Err()
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func (t *playthrough) watch(game *world.Game) {
	t.game = game
	game.Scripts().StopClock()
	heap, canvas := game.Stage.Heap, &gfx.Frame{}
	game.Screen.Canvas = canvas
	game.Observe(world.Observer{Frame: func() { t.noteDrawing(canvas) }})
	game.Stage.Audio.OnChange = func(change audio.Change) {
		if change.Started {
			t.note(plays, change.Clip)
		} else {
			t.note(stops, change.Clip)
		}
	}
	created, killed := heap.OnCreate, heap.OnKill
	heap.OnCreate = func(made lifetime.Managed) {
		if class := made.(actors.Entity).Base().Class(); class.Kind == actors.KindActor || class.Kind == actors.KindLevel || class.Kind == actors.KindWidget {
			t.note(spawns, class.Name)
		}
		created(made)
	}
	heap.OnKill = func(dead lifetime.Managed) {
		if o := dead.(actors.Entity).Base(); o.IsActor() && o.Death().Reason == actors.Destroyed {
			t.note(destroys, o.Class().Name)
		}
		if killed != nil {
			killed(dead)
		}
	}
}

// now returns the frame that is running, or that ran last.
func (t *playthrough) now() *frame {
	for len(t.frames) <= t.game.Stage.Frame {
		t.frames = append(t.frames, frame{})
	}
	return &t.frames[t.game.Stage.Frame]
}

func (t *playthrough) note(v verb, what string) {
	f := t.now()
	f.deeds = append(f.deeds, deed{v, what})
}

// Write takes what scripts print.
func (t *playthrough) Write(text []byte) (int, error) {
	lines := strings.Split(t.printing+string(text), "\n")
	for _, line := range lines[:len(lines)-1] {
		t.note(prints, shortened(line))
	}
	t.printing = shortened(lines[len(lines)-1])
	return len(text), nil
}

func (t *playthrough) noteDrawing(canvas *gfx.Frame) {
	f := t.now()
	if f.drawing = canvas.Digest(); t.hasPile {
		f.drawingWithoutNumbers = canvas.DigestWithoutNumbers()
	}
	index := map[string]int{}
	for _, part := range canvas.Parts() {
		class := ""
		if entity, ok := part.Owner.(actors.Entity); ok {
			class = entity.Base().Class().Name
		}
		i, seen := index[class]
		if !seen {
			i, index[class], f.drawnBy = len(f.drawnBy), len(f.drawnBy), append(f.drawnBy, classDrawing{class: class})
		}
		f.drawnBy[i].objects++
		f.drawnBy[i].digest += part.Digest
	}
}
