// Package profiler samples a run for `go tool pprof`.
package profiler

import (
	"encoding/binary"
	"math/rand/v2"
	"time"

	"github.com/google/pprof/profile"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A Profile samples where an engine's time goes, and its scripts' instructions and memory.
type Profile struct{ sampler *sampler }

// Start starts a profile. Call it before any script is loaded. Scripts then run slower, but give
// the same results.
func Start(rt *object.Runtime) *Profile {
	s := &sampler{
		m: rt.M, start: time.Now(), jitter: rand.NewPCG(0, 0),
		locations: map[vm.Place]*profile.Location{}, samples: map[string]*profile.Sample{},
	}
	rt.M.SetProbe(s)
	rt.Game.Stage.OnWork = s.switches(&s.working)
	rt.Heap.OnPause = s.switches(&s.collecting)
	return &Profile{s}
}

// A stack is recorded when this much has gone unrecorded, and is given all of it.
const (
	timePerSample         = 100 * time.Microsecond
	instructionsPerSample = 256
)

// deepestSample is how many of the innermost frames a sample keeps.
const deepestSample = 128

// The values of a sample.
const (
	instructionsValue = iota
	timeValue
	bytesValue
)

// A sampler reads the clock wherever Lua and Go hand over, and every few instructions. It needs no
// signal or goroutine, and its instruction counts are the same on every run.
type sampler struct {
	m *vm.Machine
	// working is set during a frame or a teardown, and collecting during a collection or a slice.
	working, collecting bool

	start time.Time
	// clock is the last reading, and unrecorded what no sample has been given yet.
	clock, unrecorded        time.Duration
	instructions, untilClock int64
	// jitter keeps the readings from falling in step with a loop.
	jitter *rand.PCG

	locations map[vm.Place]*profile.Location
	// places is in the order of the locations' IDs, and order in that of the samples' making.
	places  []vm.Place
	samples map[string]*profile.Sample
	order   []*profile.Sample
}

func (s *sampler) switches(state *bool) func(bool) {
	return func(on bool) {
		s.Handover()
		*state = on
	}
}

func (s *sampler) Instruction() {
	s.instructions++
	if s.untilClock--; s.untilClock > 0 {
		return
	}
	const longestGap = 64
	s.untilClock = 1 + int64(s.jitter.Uint64()%longestGap)
	s.readClock(false)
	if s.instructions >= instructionsPerSample {
		s.sample(false).Value[instructionsValue] += s.instructions
		s.instructions, s.clock = 0, time.Since(s.start)
	}
}

func (s *sampler) Handover() { s.readClock(s.collecting) }

// Allocated records every allocation, so that a line that makes a single table is not missed. The time
// that this takes is left out.
func (s *sampler) Allocated(bytes int) {
	if bytes > 0 && s.m.IsRunning() {
		began := time.Now()
		s.sample(false).Value[bytesValue] += int64(bytes)
		s.clock += time.Since(began)
	}
}

func (s *sampler) readClock(collecting bool) {
	now := time.Since(s.start)
	if s.working || s.m.IsRunning() { // and not, say, waiting for the display
		s.unrecorded += now - s.clock
	}
	s.clock = now
	if s.unrecorded >= timePerSample {
		s.sample(collecting).Value[timeValue] += int64(s.unrecorded)
		s.unrecorded, s.clock = 0, time.Since(s.start)
	}
}

// sample returns the sample of the running stack.
func (s *sampler) sample(collecting bool) *profile.Sample {
	var stack []*profile.Location
	if collecting {
		stack = append(stack, s.location(vm.Place{Function: "collector"}))
	}
	for place := range s.m.Stack() {
		if stack = append(stack, s.location(place)); len(stack) == deepestSample {
			break
		}
	}
	if len(stack) == 0 {
		stack = append(stack, s.location(vm.Place{Function: "frame"}))
	}
	var key []byte
	for _, location := range stack {
		key = binary.AppendUvarint(key, location.ID)
	}
	sample := s.samples[string(key)]
	if sample == nil {
		sample = &profile.Sample{Location: stack, Value: []int64{instructionsValue: 0, timeValue: 0, bytesValue: 0}}
		s.samples[string(key)], s.order = sample, append(s.order, sample)
	}
	return sample
}

func (s *sampler) location(place vm.Place) *profile.Location {
	location := s.locations[place]
	if location == nil {
		s.places = append(s.places, place)
		location = &profile.Location{ID: uint64(len(s.places))}
		s.locations[place] = location
	}
	return location
}
