package stdlib_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sandbox/scripting/internal/lua/vm"
)

// TestAgainstReference runs each testdata/INTERPRETER/*.lua here and in that interpreter.
func TestAgainstReference(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.lua")
	if len(paths) == 0 {
		t.Fatal("no scripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want := strings.Split(runReference(t, path), "\n")
			s := newSandbox(vm.DefaultLimits(), 1)
			globals := s.mod("test")
			s.m.SetString(globals, "bit", s.library.Bit().Value())
			table, _ := vm.AsTable(globals.GetString("table"))
			s.m.SetString(table, "new", s.library.TableNew().Value())
			s.m.SetString(table, "clear", s.library.TableClear().Value())
			for _, file := range []string{"testdata/prelude.lua", path} {
				source, err := os.ReadFile(file)
				if err != nil {
					t.Fatal(err)
				}
				if err := s.run(t, globals, file, string(source)); err != nil {
					t.Fatal(err)
				}
			}
			got, shown := strings.Split(s.output.String(), "\n"), 0
			if len(got) != len(want) {
				t.Errorf("got %d lines, want %d", len(got), len(want))
			}
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] && shown < 20 {
					shown++
					t.Errorf("line %d\n got: %s\nwant: %s", i+1, got[i], want[i])
				}
			}
		})
	}
}

func runReference(t *testing.T, path string) string {
	t.Helper()
	interpreter := filepath.Base(filepath.Dir(path))
	if _, err := exec.LookPath(interpreter); err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed", interpreter)
	}
	command := exec.CommandContext(t.Context(), interpreter, "-e", "dofile 'testdata/prelude.lua'", filepath.ToSlash(path))
	command.Env = append(os.Environ(), "TZ=UTC")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output[max(len(output)-500, 0):])
	}
	return string(output)
}
