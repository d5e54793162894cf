package api

import "sandbox/scripting/internal/lua/vm"

const (
	// So many calls are counted one by one. After that their number doubles between two counts.
	singleCalls = 5
	// A bounded cache has until mostCalls to fill, unless the calls use up the frames or instructions.
	mostCalls, mostFrames, mostInstructions = 1280, 60_000, 40_000_000
	// After restAfter calls the game runs for the patience, so that whatever expires by itself does.
	restAfter = 40
)

// luaCheckGrowth calls a function again and again, and reports what gains each time.
func (b *gcAPI) luaCheckGrowth(c *vm.Call) int {
	fn := b.CallableArg(c, 1)
	if !b.Driving || b.Depth > 0 || !b.Game.CanStep() {
		c.Errorf("gc.check_growth is for a spec or a single script's main chunk, and cannot be called from a callback")
	}
	stage := b.Game.Stage
	firstFrame, firstInstruction := stage.Frame, b.M.Instructions()
	b.M.Call(fn) // the first call fills what is made only once
	growth := b.Game.Audit().WatchCalls(vm.NodeOf(fn))
	gains := func(calls int) bool {
		for range calls {
			b.M.Call(fn)
		}
		return growth.Count(calls, false)
	}
	for range singleCalls {
		if !gains(1) {
			return 0
		}
	}
	for made := singleCalls; made < mostCalls; made *= 2 {
		// The next round costs as much as all before it.
		isCostly := 2*(b.M.Instructions()-firstInstruction) > min(mostInstructions, b.Options.Limits.DriverInstructions/2) ||
			growth.Work() > 10*mostInstructions
		if made == restAfter || isCostly && made < restAfter {
			b.rest()
			if firstFrame += b.Game.Patience(); !gains(1) {
				return 0
			}
		}
		if isCostly || stage.Frame-firstFrame > mostFrames {
			break
		}
		if !gains(made) {
			return 0
		}
	}
	if gains(1) {
		growth.RaiseForCalls(stage.Frame)
	}
	return 0
}

func (b *gcAPI) rest() {
	for range b.Game.Patience() {
		if b.Options.Pulse != nil {
			b.Options.Pulse()
		}
		b.Game.Step()
	}
}
