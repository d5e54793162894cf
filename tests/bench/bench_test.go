package main

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// TestEveryFigureIsMeasured runs the benchmarks on a tiny crowd. It judges no time.
func TestEveryFigureIsMeasured(t *testing.T) {
	const godot = "godot3-server"
	if _, err := exec.LookPath(godot); err != nil || runtime.GOOS != "linux" {
		if os.Getenv("CI") != "" {
			t.Fatal(godot, "is not installed")
		}
		t.Skip("it needs Linux and", godot)
	}
	var out strings.Builder
	if err := (&bench{out: &out, small: 10, runs: 1, godot: godot, programs: "calls"}).run(""); err != nil {
		t.Fatal(err)
	}
	if text := out.String(); strings.Count(text, "|---|") != 8 || strings.Contains(text, "| - |") {
		t.Errorf("a table or a figure is missing:\n%s", text)
	}
}
