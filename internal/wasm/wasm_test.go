package wasm

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestSignedNumbersComeBack(t *testing.T) {
	for _, n := range []int64{0, 63, 64, -1, -64, -65, 1 << 32, math.MaxInt64, math.MinInt64} {
		r := &reader{rest: appendSigned(nil, n)}
		if got := r.signed(); got != n || len(r.rest) > 0 {
			t.Errorf("%d came back as %d, with %x left", n, got, r.rest)
		}
	}
}

func TestWhatIsNotWholeIsRefused(t *testing.T) {
	for _, program := range []string{"", "MZ", header + "\x0a\x05\x01", header + "\x0a\x02\x01\x09", header + "\x0b\x02\x01\x00"} {
		if _, err := Shrink([]byte(program)); err == nil {
			t.Errorf("%q was taken", program)
		}
	}
}

func TestAFunctionWithAnUnknownInstructionIsKept(t *testing.T) {
	const start, conversions, vector = "\x01\x01\x7f\x23\x00\x21\x01", "\x20\x01\xad\xa7", "\xfd\x0f"
	if got := shrinkFunction([]byte(start+conversions+"\x0b"), 0); string(got) != start+"\x20\x01\x0b" {
		t.Errorf("a known one became %x", got)
	}
	if body := []byte(start + conversions + vector + "\x0b"); !bytes.Equal(shrinkFunction(body, 0), body) {
		t.Error("it was changed")
	}
}

// The program in testdata does what depends on return addresses and on resuming.
func TestAShrunkProgramDoesTheSame(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles for wasm")
	}
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" || runtime.GOOS == "windows" {
		t.Skip("it needs node, and env")
	}
	run := func(args ...string) string {
		t.Helper()
		output, err := exec.CommandContext(t.Context(), "env", args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return strings.TrimSpace(string(output))
	}
	file := filepath.Join(t.TempDir(), "program.wasm")
	run(slices.Concat([]string{"GOOS=js", "GOARCH=wasm", "go", "build", "-o", file}, CompilerFlags(), []string{"./testdata"})...)
	node, _ := exec.LookPath("node")
	play := []string{"-i", node, filepath.Join(run("go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js"), file}
	want := run(play...)

	program, err := os.ReadFile(file)
	if err == nil {
		program, err = Shrink(program)
	}
	if err == nil {
		err = os.WriteFile(file, program, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got := run(play...); got != want || !strings.Contains(got, "nil pointer dereference at line") {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
