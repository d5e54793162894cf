package scripting_test

import (
	"fmt"
	"testing"

	"sandbox/actors"
)

// crowd spawns actors at one density whatever their number: 10,000 fill the window. They turn back
// twice a second, so that the density lasts. No collection runs.
func crowd(t testing.TB, count int, components string) (step func()) {
	t.Helper()
	r := staged(t, fmt.Sprintf(`
		local count, random = %d, math.random
		local side = math.sqrt(count / 10000)
		local function overlapped() self.overlaps = self.overlaps + 1 end
		self.overlaps = 0
		gc.configure({ interval = 1e9 })
		for _ = 1, count do
			local velocity = { vx = random(-30, 30), vy = random(-30, 30) }
			local actor = put({ x = 960 * side * random(), y = 540 * side * random() }, %s)
			if actor:component(Collider) then actor:on("overlap", overlapped) end
		end`, count, components))
	game := r.Game()
	game.Screen.Canvas = actors.Blank{}
	var movers []*actors.Mover
	for _, a := range game.World().Scene().Actors() {
		movers = append(movers, a.Components()[0].Part().(*actors.Mover))
	}
	if len(movers) != count {
		t.Fatalf("%d actors were spawned", len(movers))
	}
	r.step(2)
	return func() {
		if game.Step(); game.Stage.Frame%30 == 0 {
			for _, m := range movers {
				m.VX, m.VY = -m.VX, -m.VY
			}
		}
	}
}

func TestAFrameOfMoversAllocatesNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(200, crowd(t, 500, "Mover, velocity")); allocations != 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func BenchmarkCrowd(b *testing.B) {
	const moving, colliding = "Mover, velocity", ", Collider, { radius = 2 }"
	for _, work := range []struct{ name, components string }{
		{"moving", moving},
		{"colliding", moving + colliding},
		{"drawn", moving + colliding + ", Shape, { radius = 2, color = { 1, 0.5, 0 } }"},
	} {
		for _, count := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(work.name, "/", count), func(b *testing.B) {
				step := crowd(b, count, work.components)
				b.ReportAllocs()
				for b.Loop() {
					step()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/actor")
			})
		}
	}
}

// BenchmarkScriptedMotion compares a tick that moves a plain actor with one whose place Go keeps.
func BenchmarkScriptedMotion(b *testing.B) {
	const count = 10_000
	for _, work := range []struct{ name, components string }{{"plain", ""}, {"anchored", ", Shape, {}"}} {
		b.Run(work.name, func(b *testing.B) {
			r := staged(b, fmt.Sprintf(`
				gc.configure({ interval = 1e9 })
				function Actor:tick(dt) self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt end
				for _ = 1, %d do put({ x = 0, y = 0, vx = 1, vy = 2 }%s) end`, count, work.components))
			for b.Loop() {
				r.step(1)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/actor")
		})
	}
}
