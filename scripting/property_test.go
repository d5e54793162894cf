package scripting_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const stepsInARun = 90

// Step N does its stores on line N, and what it makes has its variable on line N + stepsInARun, so
// a finding's site tells which reference it means.
var randomMod = strings.Repeat(`steps = steps or {} steps[#steps + 1] = { `+
	`set = function(t, k, v) t[k] = v end, `+
	`root = function(o) o:add_to_root() end, `+
	`closure = function() local v return function(new) v = new end end, `+
	`task = function() return coroutine.wrap(function(v) while true do local new = coroutine.yield() v = v and new or new end end) end }`+"\n",
	2*stepsInARun) + `
all, things = {}, setmetatable({}, { __mode = "v" })
things[0] = all
function survivors()
  local ids = {}
  for id in pairs(things) do ids[#ids + 1] = id end
  table.sort(ids)
  return table.concat(ids, " ")
end
function travel(id, keep)
  local world = game:open(Level, { keep = keep })
  things[id], things[id + 1] = world, world.level
end`

// A randomRun does the same random things to an engine and to the model.
type randomRun struct {
	*rig
	model
	random *rand.Rand
	at     int
	// blamed has every step that the model has found guilty at a collection.
	blamed map[int]bool
	// cuts has, for each step, Lua that cuts its reference if it is still there.
	cuts   map[int]func() string
	sliced bool
}

var randomRuns = flag.Uint64("random-runs", 30, "how many seeds of random runs to compare with the model")

func TestRandomRunsAgreeWithTheModel(t *testing.T) {
	seeds := *randomRuns
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		for _, sliced := range []bool{false, true} {
			t.Run(fmt.Sprintf("seed=%d,sliced=%v", seed, sliced), func(t *testing.T) {
				t.Parallel()
				newRandomRun(t, seed, sliced).play()
			})
		}
	}
}

func newRandomRun(t *testing.T, seed uint64, sliced bool) *randomRun {
	options := defaultOptions()
	options.Game.Grace, options.Game.GC.Interval = 0, 1e6
	if sliced {
		options.Game.GC.Interval, options.Game.GC.Slice, options.Verify = 0, 7, true
	}
	r := &randomRun{
		rig: newRig(t, options, "init.lua", randomMod), random: rand.New(rand.NewPCG(seed, 0)),
		blamed: map[int]bool{}, cuts: map[int]func() string{}, sliced: sliced,
	}
	r.add(aTable, nil, 0)
	r.travel()
	return r
}

func (r *randomRun) lua(format string, args ...any) string {
	r.t.Helper()
	line := fmt.Sprintf(format, args...)
	result, err := r.Eval("local d = mods.demo local T, S = d.things, d.steps " + line)
	if err != nil {
		r.t.Fatalf("step %d: %s: %v", r.at, line, err)
	}
	return result
}

// pick returns a reachable thing that passes the test, or nil. That the engine can still use it is
// what shows that nothing reachable was collected.
func (r *randomRun) pick(test func(*thing) bool) *thing {
	reached, _ := r.reach(false)
	fit := slices.DeleteFunc(slices.Clone(r.things), func(t *thing) bool { return !reached[t] || !test(t) })
	if len(fit) == 0 {
		return nil
	}
	t := fit[r.random.IntN(len(fit))]
	r.lua("assert(T[%d], 'a reachable thing was collected')", t.id)
	return t
}

func liveOf(kinds ...thingKind) func(*thing) bool {
	return func(t *thing) bool { return !t.dead && slices.Contains(kinds, t.kind) }
}

func anything(*thing) bool { return true }

func (r *randomRun) play() {
	for r.at = 1; r.at <= stepsInARun; r.at++ {
		switch n := r.random.IntN(100); {
		case n < 35:
			r.store(r.make())
		case n < 70:
			r.store(r.pick(anything))
		case n < 73:
			r.root()
		case n < 86:
			r.kill()
		case n < 89:
			r.travel()
		case !r.sliced || n == 99:
			r.collect()
		}
		if r.sliced {
			r.step(r.random.IntN(40))
		} else {
			r.step(r.random.IntN(2))
		}
	}
	r.collect()
	r.cutCulprits()
}

func (r *randomRun) make() *thing {
	kind, outer, code := thingKind(r.random.IntN(int(aWorld))), (*thing)(nil), ""
	switch kind {
	case aTable:
		code = "{}"
	case aWeakKeyTable:
		code = `setmetatable({}, { __mode = "k" })`
	case aClosure:
		code = fmt.Sprintf("S[%d].closure()", r.at+stepsInARun)
	case aTask:
		code = fmt.Sprintf("S[%d].task()", r.at+stepsInARun)
	case anObject:
		outer = r.pick(liveOf(anObject, anActor, aComponent, aLevel, aWorld))
		code = fmt.Sprintf("Object:new({ outer = T[%d] })", outer.id)
	case aComponent:
		if outer = r.pick(liveOf(anActor)); outer == nil {
			return r.make()
		}
		code = fmt.Sprintf("T[%d]:add_component(Component)", outer.id)
	case anActor:
		outer = r.pick(liveOf(aLevel))
		code = fmt.Sprintf("T[%d]:spawn(Actor)", outer.id)
	default:
		outer, code = r.world, "game.world:load_level(Level)"
	}
	t := r.add(kind, outer, r.at+stepsInARun)
	r.lua("T[%d] = %s", t.id, code)
	return t
}

func (r *randomRun) store(value *thing) {
	holder, step := r.pick(func(t *thing) bool { return !t.dead }), r.at
	switch slot := r.random.IntN(3); {
	case holder.kind == aClosure || holder.kind == aTask:
		holder.slots[0] = link{value, holder.born}
		r.lua("T[%d](T[%d])", holder.id, value.id)
		r.cuts[holder.born] = func() string { return fmt.Sprintf("T[%d](nil)", holder.id) }
	case slot == 0:
		key := r.pick(anything)
		holder.keyed[key] = link{value, step}
		r.lua("S[%d].set(T[%d], T[%d], T[%d])", step, holder.id, key.id, value.id)
		r.cuts[step] = func() string { return fmt.Sprintf("T[%d][T[%d]] = nil", holder.id, key.id) }
	default:
		key := []string{"", "1", `"field"`}[slot]
		holder.slots[slot] = link{value, step}
		r.lua("S[%d].set(T[%d], %s, T[%d])", step, holder.id, key, value.id)
		r.cuts[step] = func() string { return fmt.Sprintf("T[%d][%s] = nil", holder.id, key) }
	}
}

func (r *randomRun) root() {
	if t := r.pick(func(t *thing) bool { return t.isObject() && t.rootedAt == 0 }); t != nil {
		t.rootedAt = r.at
		r.lua("S[%d].root(T[%d])", r.at, t.id)
		r.cuts[r.at] = func() string { return fmt.Sprintf("T[%d]:remove_from_root()", t.id) }
	}
}

func (r *randomRun) kill() {
	switch t := r.pick(liveOf(anObject, anActor, aComponent, aLevel)); {
	case t.kind != aLevel:
		r.destroy(t)
		r.lua("T[%d]:destroy()", t.id)
	case t != r.world.first:
		r.bury(t)
		r.lua("T[%d]:unload()", t.id)
	}
}

func (r *randomRun) travel() {
	old, keep := r.world, ""
	var kept *thing
	if old != nil {
		kept = r.pick(liveOf(anActor))
	}
	r.world = r.add(aWorld, nil, 0)
	r.world.first = r.add(aLevel, r.world, 0)
	if kept != nil {
		kept.outer, keep = r.world.first, fmt.Sprintf("T[%d]", kept.id)
	}
	r.lua("d.travel(%d, { %s })", r.world.id, keep)
	if old != nil {
		r.bury(old)
		r.noteCulprits()
		r.step(1) // a travel in a mod's function is checked once that has returned, by the next step
	}
}

func (r *randomRun) noteCulprits() map[int]bool {
	_, culprits := r.reach(true)
	maps.Copy(r.blamed, culprits)
	return culprits
}

func (r *randomRun) reported() map[int]bool {
	lines := map[int]bool{}
	for _, f := range r.Game().Report().Findings {
		if f.Kind == "script-error" {
			r.t.Fatal(f.Message)
		}
		lines[f.Site.Line] = true
	}
	return lines
}

func (r *randomRun) collect() {
	r.Game().Collect()
	reached, _ := r.reach(false)
	var want []string
	for _, t := range r.things {
		if reached[t] {
			want = append(want, fmt.Sprint(t.id))
		}
	}
	if got := r.lua("print(d.survivors())"); got != strings.Join(want, " ") {
		r.t.Fatalf("step %d: survivors\n got: %s\nwant: %s", r.at, got, strings.Join(want, " "))
	}
	r.noteCulprits()
	got := r.reported()
	if r.sliced { // the model does not know when the other collections ended
		maps.DeleteFunc(got, func(line int, _ bool) bool { return !r.blamed[line] })
	}
	if diff := cmp.Diff(r.blamed, got); diff != "" {
		r.t.Fatalf("step %d: guilty lines (-want +got):\n%s", r.at, diff)
	}
}

func (r *randomRun) cutCulprits() {
	stillThere := r.noteCulprits()
	for _, line := range slices.Sorted(maps.Keys(r.reported())) {
		if stillThere[line] {
			r.lua("%s", r.cuts[line]())
		}
	}
	if doomed := r.Game().Collect().Doomed; doomed != 0 {
		why := r.lua("for _, o in ipairs(gc.objects()) do if not is_valid(o) then print(gc.why(o)) break end end")
		r.t.Errorf("%d doomed objects survive the cutting of every culprit:\n%s", doomed, why)
	}
}
