package main

import "sandbox/scripting"

// profileFlag profiles a run's scripts.
type profileFlag struct {
	Profile outputFile `placeholder:"FILE" help:"Write a profile of the scripts, for go tool pprof."`

	started *scripting.Profile
}

// startProfile takes an engine that has loaded nothing yet. Only the last one's profile is written.
func (f *profileFlag) startProfile(engine *scripting.Engine) {
	if f.Profile != "" {
		f.started = engine.Profile()
	}
}

// writeProfile is for a run that failed too: the profile of a hang says where it was.
func (f *profileFlag) writeProfile() error {
	if f.started == nil {
		return nil
	}
	return writeWhole(string(f.Profile), f.started.Write)
}
