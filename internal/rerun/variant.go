package rerun

import "sandbox/world"

// Variant plays a recipe that is not meant to repeat any first run, such as that of an edited game. It
// waits out no grace, so that two variants have the same input in the same frames as they play on.
func Variant(recipe Recipe) (*Run, error) {
	run := &Run{}
	err := recipe(Setup{Attach: func(game *world.Game) { run.follow(game, true) }})
	if err != nil {
		return nil, err
	}
	run.over, run.frames = true, run.game.Stage.Frame
	return run, nil
}
