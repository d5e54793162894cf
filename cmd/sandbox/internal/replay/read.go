package replay

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/BurntSushi/toml"

	"sandbox/internal/audit"
	"sandbox/world"
	"sandbox/world/tomlfile"
)

type file struct {
	Version  int         `toml:"version"`
	Seed     int64       `toml:"seed"`
	Frames   int         `toml:"frames"`
	Settings []string    `toml:"settings"`
	Mods     []modEntry  `toml:"mods"`
	Ties     []tieEntry  `toml:"ties"`
	Loads    []loadEntry `toml:"loads"`
	Saves    []saveEntry `toml:"saves"`
	Trips    *Trips      `toml:"trips"`
	Steps    []Step      `toml:"steps"`
}

type modEntry struct {
	Name   string `toml:"name"`
	Digest string `toml:"digest"`
}

type tieEntry struct {
	Stem string `toml:"fingerprint"`
	Line int    `toml:"line"`
}

type loadEntry struct {
	Frame int    `toml:"frame"`
	Mod   string `toml:"mod"`
	File  string `toml:"file"`
}

// Read reads a replay. Its errors name the file and, where there is one, the line.
func Read(name string) (*Replay, error) {
	data, err := os.ReadFile(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: the replay cannot be read: %w", name, failure.Err)
	}
	r, fault := parse(data)
	switch {
	case fault == nil:
		return r, nil
	case fault.Line == 0:
		return nil, fmt.Errorf("%s: %s", name, fault.Message)
	}
	return nil, fmt.Errorf("%s:%d: %s", name, fault.Line, fault.Message)
}

func damaged(line int, format string, args ...any) *tomlfile.Error {
	return &tomlfile.Error{Line: line, Message: "the replay is damaged: " + fmt.Sprintf(format, args...)}
}

func parse(data []byte) (*Replay, *tomlfile.Error) {
	document, err := tomlfile.Parse(data)
	if fault, ok := errors.AsType[*tomlfile.Error](err); ok {
		return nil, &tomlfile.Error{Line: fault.Line, Message: "the replay is damaged, or this is not one: " + fault.Message}
	}
	// The version comes first, since a newer file may have anything in it.
	switch version, _ := document.Values["version"].(int64); {
	case version > Version:
		return nil, &tomlfile.Error{Line: document.Line("version"), Message: fmt.Sprintf(
			"the replay has version %d, which is newer than this Sandbox can read (version %d); update Sandbox", version, Version)}
	case version < 1:
		return nil, &tomlfile.Error{Line: document.Line("version"), Message: "the replay is damaged, or this is not one: it has no valid version"}
	}
	var f file
	meta, err := toml.Decode(document.Text, &f)
	if err != nil {
		return nil, damaged(0, "%s", strings.TrimPrefix(err.Error(), "toml: "))
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, damaged(document.Line(unknown[0]...), "unknown key %q", unknown[0])
	}
	for _, key := range []string{"seed", "frames", "steps"} {
		if !meta.IsDefined(key) {
			return nil, damaged(0, "it has no %q; it may have been cut short", key)
		}
	}
	if fault := f.check(&document); fault != nil {
		return nil, fault
	}
	r := f.replay(meta.IsDefined("loads"))
	r.KeepsSettings = !r.FromVersion1 && !meta.IsDefined("settings")
	var fault *tomlfile.Error
	r.Saves, fault = f.saves(&document)
	return r, fault
}

func (f *file) replay(hasLoads bool) *Replay {
	r := &Replay{Setup: Setup{Settings: f.Settings, Mods: map[string]string{}, FromVersion1: f.Version == 1}, Seed: f.Seed, Frames: f.Frames, Steps: f.Steps, Trips: f.Trips}
	for _, mod := range f.Mods {
		r.Mods[mod.Name] = mod.Digest
	}
	for _, tie := range f.Ties {
		r.Ties = append(r.Ties, audit.Namesake(tie))
	}
	if hasLoads {
		r.Loads = []world.Arrival{}
	}
	for _, load := range f.Loads {
		r.Loads = append(r.Loads, world.Arrival{Frame: load.Frame, Path: world.AssetPath{Mod: load.Mod, File: load.File}})
	}
	return r
}
