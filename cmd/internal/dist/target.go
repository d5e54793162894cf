// Package dist builds and packs Sandbox for other systems. The release's archives and exported games both
// come from here, so the same source and version of Go give them the same bytes.
package dist

import (
	"runtime"

	"sandbox"
)

// A Target is a system and a processor, by Go's names, or else the web.
type Target struct{ System, Arch string }

// Web is the target of browsers.
func Web() Target { return Target{"js", "wasm"} }

// Host is the target that this program runs on.
func Host() Target { return Target{runtime.GOOS, runtime.GOARCH} }

// Targets returns all that are released.
func Targets() (all []Target) {
	for _, system := range []string{"darwin", "linux", "windows"} {
		all = append(all, Target{system, "amd64"}, Target{system, "arm64"})
	}
	return append(all, Web())
}

// String returns the target as a flag takes it.
func (t Target) String() string {
	if t == Web() {
		return "web"
	}
	return t.System + "/" + t.Arch
}

// The files of the web's runtime.
const (
	WebProgram = "player.wasm"
	// WebSupport comes with Go, and must be from the version that built the program.
	WebSupport = "wasm_exec.js"
)

// RuntimeNames returns the files that it takes to play a game on the target.
func (t Target) RuntimeNames() []string {
	switch {
	case t == Web():
		return []string{WebProgram, WebSupport}
	case t.System == "windows":
		return []string{"sandbox.exe"}
	}
	return []string{"sandbox"}
}

// Folder returns the name of the one folder in the target's archive.
func (t Target) Folder() string {
	if t == Web() {
		return "sandbox-" + sandbox.Version + "-web"
	}
	return "sandbox-" + sandbox.Version + "-" + t.System + "-" + t.Arch
}

// Archive returns the name of the target's archive, whose kind is one that its system unpacks unaided.
func (t Target) Archive() string {
	if t.isZipped() {
		return t.Folder() + ".zip"
	}
	return t.Folder() + ".tar.gz"
}

func (t Target) isZipped() bool { return t.System == "windows" || t == Web() }
