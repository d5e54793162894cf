package engine

import (
	"sandbox/scripting/internal/api/assets"
	"sandbox/scripting/internal/calls"
)

// Loaded reports whether a file is a script that has run, or is part of an asset that is loaded.
func (e *Engine) Loaded(file string) bool {
	return e.Loader.Loaded(file) || e.Love != nil && e.Love.UsesFile(file) || assets.Of(e.Runtime).MadeFrom(file) != nil
}

// ReloadFile takes in a file that has changed, whichever of those it is.
func (e *Engine) ReloadFile(file string) error {
	if e.Love != nil && e.Love.UsesFile(file) {
		if err := e.Love.ReloadFile(file); err != nil {
			return &calls.Error{Message: err.Message}
		}
		e.Love.Reloaded()
		return nil
	}
	api := assets.Of(e.Runtime)
	made := api.MadeFrom(file)
	if made == nil || !e.Options.Reloadable {
		return e.Reload(file)
	}
	if err := api.Reload(made); err != nil {
		return &calls.Error{Message: err.Error()}
	}
	return nil
}
