package export

import (
	"context"
	"errors"
	"image"
	"io"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

// A sighting is what a game shows of itself by loading. A LÖVE game has its name and icon only in code.
type sighting struct {
	title, identity string
	icon            image.Image
	// loaded reports whether the game ran a file, by its name in the project.
	loaded  func(file string) bool
	failure error
}

// startOnce loads a game with no window, no input and no saves.
func startOnce(ctx context.Context, p *project.Project) (seen sighting, err error) {
	brake := launch.NewBrake(ctx)
	options := launch.Options(p, io.Discard)
	options.Reloadable, options.Pulse = true, brake.Pulse
	engine, err := scripting.New(options)
	if err != nil {
		return seen, err
	}
	engine.OnError(func(err *scripting.Error) {
		if seen.failure == nil {
			seen.failure = err
		}
	})
	ending := brake.Run(func() {
		if err := launch.Load(p, engine); err != nil {
			seen.failure = err
		}
		if p.IsLove() {
			// A game that has done away with love.filesystem has no identity to follow.
			seen.identity, _ = engine.Eval("print(love.filesystem.getIdentity())")
		}
	})
	if ending != launch.Finished {
		return sighting{}, errors.New("interrupted; nothing was written")
	}
	requests := engine.Game().Screen.Requests
	seen.title, seen.loaded = requests.Title, engine.Loaded
	if requests.Icon != nil {
		seen.icon = requests.Icon.Image()
	}
	// These are what a LÖVE game has if it sets neither.
	if seen.title == "Untitled" {
		seen.title = ""
	}
	if seen.identity == "game" {
		seen.identity = ""
	}
	return seen, nil
}
