package paint

import (
	"io"
	"testing"
	"testing/fstest"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

// The actors turn back twice a second, so that all stay in the window.
const crowd = `
local world, movers, overlaps = game:open(Level), {}, 0
local function overlapped() overlaps = overlaps + 1 end
for i = 1, 10000 do
  local actor = world:spawn(Actor, { x = 16 + 928 * math.random(), y = 16 + 508 * math.random() })
  movers[i] = actor:add_component(Mover, { vx = math.random(-30, 30), vy = math.random(-30, 30) })
  actor:add_component(Collider, { radius = 2 })
  actor:add_component(Shape, { radius = 2 })
  actor:on("overlap", overlapped)
end
game:every(0.5, function()
  for _, mover in ipairs(movers) do mover.vx, mover.vy = -mover.vx, -mover.vy end
end)`

// BenchmarkCrowdFrame is a whole frame of 10,000 moving, colliding, drawn actors, collector
// included, up to the triangles that go to Ebitengine.
func BenchmarkCrowdFrame(b *testing.B) {
	engine, err := scripting.New(launch.Options(&project.Project{Config: project.DefaultConfig()}, io.Discard))
	if err == nil {
		err = engine.RunDriver(fstest.MapFS{"crowd.lua": {Data: []byte(crowd)}}, "crowd.lua")
	}
	if err != nil {
		b.Fatal(err)
	}
	var c Canvas
	var m batch
	engine.Game().Screen.Canvas = &c
	for b.Loop() {
		engine.Game().Step()
		if m.gather(&c); len(m.vertices) != 4*10_000 {
			b.Fatalf("%d vertices", len(m.vertices))
		}
	}
}
