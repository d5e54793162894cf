package tests

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestSpecsRunAgainOnAChange(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"src/lib.lua": "return 1", "spec/lib_spec.lua": `it("is 2", function() assert.equal(2, require("lib")) end)`,
	})
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	command := exec.CommandContext(ctx, binary, "test", "spec", "--watch")
	output, err := command.StdoutPipe()
	command.Dir, command.Stderr = folder, command.Stdout
	if err != nil || command.Start() != nil {
		t.Fatal("it did not start", err)
	}
	defer func() {
		stop()
		_ = command.Wait() // it was killed
	}()
	lines := bufio.NewScanner(output)
	for _, step := range [][2]string{{"0 passed, 1 failed", "return ("}, {"near <eof>", "return 2"}, {"1 passed, 0 failed", ""}} {
		for !strings.Contains(strings.ReplaceAll(lines.Text(), "'", ""), step[0]) {
			if !lines.Scan() {
				t.Fatalf("it never printed %q", step[0])
			}
		}
		if err := os.WriteFile(filepath.Join(folder, "src", "lib.lua"), []byte(step[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func readText(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
