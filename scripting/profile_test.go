package scripting_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/pprof/profile"

	"sandbox/scripting"
)

const profiledScript = `local Enemy = Actor:extend("Enemy")
local function quick() return 1 end
local function slow()
  local sum = 0
  for i = 1, 2000 do sum = sum + i % 7 end
  return sum
end
function Enemy:tick()
  self.total = (self.total or 0) + quick() + select(2, pcall(slow))
end
game:open(Level)
local enemy = game.world:spawn(Enemy)
game:step(50)
for i = 1, 20000 do _G[i] = {} end
gc.collect()
print(enemy.total, math.random(1000))`

func runProfiled(t *testing.T, profiled bool, after func(*scripting.Engine)) (*profile.Profile, string) {
	t.Helper()
	options, output := defaultOptions(), &strings.Builder{}
	options.Output = output
	e, err := scripting.New(options)
	if err != nil {
		t.Fatal(err)
	}
	var p *scripting.Profile
	if profiled {
		p = e.Profile()
	}
	if err := e.RunDriver(fstest.MapFS{"a.lua": {Data: []byte(profiledScript)}}, "a.lua"); err != nil {
		t.Fatal(err)
	}
	if !profiled {
		return nil, output.String()
	}
	if after != nil {
		after(e)
	}
	var file bytes.Buffer
	if err := p.Write(&file); err != nil {
		t.Fatal(err)
	}
	read, err := profile.Parse(&file)
	if err != nil {
		t.Fatal(err)
	}
	return read, output.String()
}

// byStack adds up one type of value under the names of each stack's functions.
func byStack(p *profile.Profile, sampleType string) map[string]int64 {
	index := slices.IndexFunc(p.SampleType, func(v *profile.ValueType) bool { return v.Type == sampleType })
	totals := map[string]int64{}
	for _, sample := range p.Sample {
		var names []string
		for _, location := range sample.Location {
			names = append(names, location.Line[0].Function.Name)
		}
		if value := sample.Value[index]; value > 0 {
			totals[strings.Join(names, " < ")] += value
		}
	}
	return totals
}

func TestProfileFindsTheSlowFunction(t *testing.T) {
	p, _ := runProfiled(t, true, nil)
	const slow = "slow < Enemy:tick < engine: step < main chunk"
	// 50 frames of 2,000 turns, each of a remainder, a sum and the loop's own instruction.
	if got := byStack(p, "instructions")[slow]; got < 290_000 || got > 310_000 {
		t.Errorf("slow has %d instructions, want about 300,000", got)
	}
	for _, stack := range []string{slow, "engine: collector < engine: collect < main chunk"} {
		if times := byStack(p, "time"); times[stack] == 0 {
			t.Errorf("no time for %s in %v", stack, times)
		}
	}
	hottest := slices.MaxFunc(p.Sample, func(a, b *profile.Sample) int { return int(a.Value[0] - b.Value[0]) })
	if at := hottest.Location[0].Line[0]; at.Function.Filename != "a.lua" || at.Line != 5 || at.Function.StartLine != 3 {
		t.Errorf("the hottest line is %d of %+v", at.Line, at.Function)
	}
}

func TestProfileChangesNoResultAndCountsAlike(t *testing.T) {
	first, output := runProfiled(t, true, nil)
	if _, plain := runProfiled(t, false, nil); output != plain || plain == "" {
		t.Errorf("printed %q with a profile and %q without", output, plain)
	}
	if second, _ := runProfiled(t, true, nil); !maps.Equal(byStack(first, "instructions"), byStack(second, "instructions")) {
		t.Error("two runs count differently")
	}
}

func TestProfileLeavesOutTheWaitBetweenFrames(t *testing.T) {
	const wait = 50 * time.Millisecond
	p, _ := runProfiled(t, true, func(e *scripting.Engine) {
		time.Sleep(wait)
		e.Game().Step()
	})
	var total int64
	for _, nanoseconds := range byStack(p, "time") {
		total += nanoseconds
	}
	if total > p.DurationNanos-int64(wait) {
		t.Errorf("samples cover %d ns of a run of %d with a wait of %d", total, p.DurationNanos, wait)
	}
}

func TestProfileFindsTheLineThatAllocates(t *testing.T) {
	p, _ := runProfiled(t, true, nil)
	index := slices.IndexFunc(p.SampleType, func(v *profile.ValueType) bool { return v.Type == "allocated" && v.Unit == "bytes" })
	byLine := map[int64]int64{}
	for _, sample := range p.Sample {
		byLine[sample.Location[0].Line[0].Line] += sample.Value[index]
	}
	// Line 14 makes 20,000 tables, and line 5 only does arithmetic.
	if byLine[14] < 20_000*100 || byLine[14] > 20_000*300 || byLine[5] != 0 {
		t.Errorf("the bytes by line are %v", byLine)
	}
}
