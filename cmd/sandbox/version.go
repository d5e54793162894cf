package main

import (
	"runtime/debug"

	"sandbox"
)

const version = sandbox.Version

// stampedVersion adds the commit that go build recorded, if it built from a clone.
func stampedVersion() string {
	stamps := map[string]string{}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			stamps[setting.Key] = setting.Value
		}
	}
	commit := stamps["vcs.revision"]
	if commit == "" {
		return version
	}
	const shortHash = 12
	commit = commit[:min(len(commit), shortHash)]
	if stamps["vcs.modified"] == "true" {
		commit += ", modified"
	}
	return version + " (" + commit + ")"
}
