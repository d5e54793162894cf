// Bench measures Sandbox beside Godot and Lua, and its collector alone, and prints the tables of
// docs/performance.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A bench is one run of the benchmarks.
type bench struct {
	out io.Writer
	// The three sizes of crowd are small, ten times that and a hundred times that.
	small, runs int
	// folder has the sandbox that was built, and the scripts. godot is empty if it is not installed.
	folder, sandbox, godot string
	// programs is a pattern for the names of the plain Lua programs to run.
	programs string
}

func main() {
	b := &bench{out: os.Stdout}
	flag.IntVar(&b.small, "actors", 10_000, "the smallest crowd; the others are 10 and 100 times as large")
	flag.IntVar(&b.runs, "runs", 5, "how many runs each figure is the best of")
	flag.StringVar(&b.godot, "godot", "godot3-server", "Godot 3's headless program")
	flag.StringVar(&b.programs, "programs", "*", "which of the plain Lua programs to run")
	only := flag.String("only", "", "one part: crowd, million, language, frame, collector, audit or rerun")
	flag.Parse()
	if err := b.run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(only string) (err error) {
	// Child processes come first: each starts with this one's peak memory as its own.
	names := []string{"crowd", "million", "language", "frame", "collector", "audit", "rerun"}
	parts := map[string]func() error{
		"crowd": b.crowds, "million": b.million, "language": b.language,
		"frame": b.frame, "collector": b.collector, "audit": b.audit, "rerun": b.secondRun,
	}
	switch {
	case b.small < 1 || b.runs < 1:
		return errors.New("-actors and -runs must be 1 or more")
	case parts[only] != nil:
		names = []string{only}
	case only != "":
		return fmt.Errorf("there is no part %q; the parts are %s", only, strings.Join(names, ", "))
	}
	if b.folder, err = os.MkdirTemp("", "sandbox-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.folder)) }()
	if _, err := exec.LookPath(b.godot); err != nil {
		fmt.Fprintf(os.Stderr, "bench: %s is not installed, so Godot's side is left out\n", b.godot)
		b.godot = ""
	}
	for _, name := range names {
		if err := parts[name](); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// build builds the sandbox as a user would, unless that is done.
func (b *bench) build() error {
	if b.sandbox != "" {
		return nil
	}
	b.sandbox = filepath.Join(b.folder, "sandbox.exe")
	if output, err := exec.Command("go", "build", "-o", b.sandbox, "sandbox/cmd/sandbox").CombinedOutput(); err != nil {
		return fmt.Errorf("building the sandbox: %w\n%s", err, output)
	}
	return nil
}
