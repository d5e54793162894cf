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

// A Runtime is what plays a game on a target.
type Runtime struct {
	Target
	// Lean is for the web's smaller runtime, which has no LÖVE and no tools.
	Lean bool
}

// Runtimes returns those that the target's archive has.
func (t Target) Runtimes() []Runtime {
	if t == Web() {
		return []Runtime{{t, false}, {t, true}}
	}
	return []Runtime{{t, false}}
}

// webSupport comes with Go, and must be from the version that built the program.
const webSupport = "wasm_exec.js"

// fileNames returns the name of the program, and then of what else it needs.
func (r Runtime) fileNames() []string {
	switch {
	case r.Lean:
		return []string{"player-lean.wasm", webSupport}
	case r.Target == Web():
		return []string{"player.wasm", webSupport}
	case r.System == "windows":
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
