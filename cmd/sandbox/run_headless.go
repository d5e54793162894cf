//go:build headless

package main

import "errors"

// runCommand stands in for the window, without which the binary is smaller and needs no C library.
type runCommand struct {
	Args []string `arg:"" optional:"" passthrough:"all" hidden:""`
}

func (*runCommand) Run(console) error {
	return errors.New("this build has no window, since it was made with -tags headless; `sandbox check` runs the game without one")
}
