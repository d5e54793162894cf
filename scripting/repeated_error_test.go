package scripting_test

import "testing"

const twoTypos = `local A, B = Actor:extend("A"), Actor:extend("B")
function A:tick() self:destory() end
function B:tick() self.world:spwan(A) end
local Arena = Level:extend("Arena")
function Arena:begin_play() for _ = 1, 50 do self:spawn(A) self:spawn(B) end end
game:open(Arena)`

func TestErrorsThatRepeatKeepTheirOwnHints(t *testing.T) {
	r := newRig(t, defaultOptions(), "init.lua", twoTypos)
	r.step(3)
	found := r.Game().Report().Findings
	if len(found) != 2 || found[0].Help != "Did you mean `destroy`?" || found[1].Help != "Did you mean `spawn`?" {
		t.Errorf("%+v", found)
	}
}

// BenchmarkRepeatedErrors runs a frame in which 100 ticks fail.
func BenchmarkRepeatedErrors(b *testing.B) {
	r := newRig(b, defaultOptions(), "init.lua", twoTypos)
	for b.Loop() {
		r.step(1)
	}
}
