package calls

import (
	"errors"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// Whatever doubles in each frame fills all the room that there is. From then on a frame takes seconds
// and a teardown longer, so the run is halted. One callback that does too much is only stopped.

const (
	// crowdedCallbacks is the callbacks in one frame from which a game that is out of room is halted.
	crowdedCallbacks = 100_000
	runawayHelp      = "So much is running that this looks like something which multiplies itself, and the run ends without " +
		"a teardown when it happens again. If the game is meant to be this large, raise the limit under [limits] in config.toml."
)

// crowding has the count of callbacks as the present frame began, and as the one before did.
type crowding struct{ atFrame, atFrameBefore int64 }

func (r *Runner) watchCrowding() {
	r.Game.Observe(world.Observer{Frame: func() { r.crowding = crowding{r.callbacks, r.crowding.atFrame} }})
}

// isRunaway reports whether an error is a lack of room among a crowd of callbacks.
func (r *Runner) isRunaway(err *vm.Error) bool {
	return isOutOfRoom(err) && max(r.callbacks-r.crowding.atFrame, r.crowding.atFrame-r.crowding.atFrameBefore) >= crowdedCallbacks
}

func isOutOfRoom(err *vm.Error) bool {
	var objects *actors.ObjectLimitError
	return err.Limit == vm.LimitMemory || errors.As(err.Cause, &objects)
}
