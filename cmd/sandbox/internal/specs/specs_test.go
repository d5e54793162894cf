package specs

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkThousandSpecs runs 1,000 specs that each open a world, spawn an actor, step and assert.
func BenchmarkThousandSpecs(b *testing.B) {
	const spec = `
  it("takes damage %d", function()
    local enemy = game:open(Arena):spawn(Enemy)
    game:step(2)
    assert.are.equal(1, enemy.hp)
  end)`
	const file = `local Arena, Enemy = Level:extend("Arena"), Actor:extend("Enemy", { hp = 3 })
function Enemy:tick() self.hp = self.hp - 1 end
describe("an enemy", function()%s
end)`
	for _, files := range []int{50, 1} {
		b.Run(fmt.Sprint("files=", files), func(b *testing.B) {
			var specs strings.Builder
			for i := range 1000 / files {
				fmt.Fprintf(&specs, spec, i)
			}
			folder := b.TempDir()
			for i := range files {
				if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i, suffix)), fmt.Appendf(nil, file, &specs), 0o644); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportAllocs()
			for b.Loop() {
				result, err := Run(b.Context(), Options{Paths: []string{folder}})
				if err != nil || result.Suite.Failed() || len(result.Suite.Specs) != 1000 {
					b.Fatal("the specs did not all pass", err)
				}
			}
		})
	}
}
