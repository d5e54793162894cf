package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type diagnostic struct {
	file    string
	line    int
	message string
}

func (d diagnostic) String() string { return fmt.Sprintf("%s:%d: %s", d.file, d.line, d.message) }

// diagnose returns the warnings of lua-language-server about a folder.
func diagnose(t *testing.T, folder string, flags ...string) (found []diagnostic) {
	t.Helper()
	scratch := t.TempDir()
	result := filepath.Join(scratch, "check.json")
	command := exec.CommandContext(t.Context(), program(t, "lua-language-server"), append(flags,
		"--check=.", "--check_format=json", "--check_out_path="+result, "--logpath="+scratch, "--metapath="+scratch)...)
	command.Dir = folder
	output, runErr := command.CombinedOutput()
	text, err := os.ReadFile(result)
	if runErr == nil && strings.Contains(string(output), "no problems found") {
		return nil
	}
	var files map[string][]struct {
		Message string
		Range   struct{ Start struct{ Line int } }
	}
	if err != nil || json.Unmarshal(text, &files) != nil || len(files) == 0 {
		t.Fatalf("lua-language-server gave no result (%v, %v):\n%s%s", runErr, err, output, text)
	}
	for uri, problems := range files {
		for _, p := range problems {
			found = append(found, diagnostic{path.Join(path.Base(path.Dir(uri)), path.Base(uri)), p.Range.Start.Line + 1, p.Message})
		}
	}
	return found
}

func TestLanguageServerFindsNothing(t *testing.T) {
	t.Parallel()
	plain := filepath.Join(writeFiles(t, map[string]string{"luarc.json": `{"runtime.version": "LuaJIT"}`}), "luarc.json")
	for name, check := range map[string]func(*testing.T) []diagnostic{
		"repository": func(t *testing.T) []diagnostic { return diagnose(t, root) },
		"chase":      func(t *testing.T) []diagnostic { return diagnose(t, newProject(t)) },
		// The server does not check a library, so here they are the workspace.
		"definitions": func(t *testing.T) []diagnostic {
			return diagnose(t, filepath.Join(root, "scripting", "luals", "library"), "--configpath="+plain)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, d := range check(t) {
				t.Error(d)
			}
		})
	}
}

func TestLanguageServerKeepsTypes(t *testing.T) {
	t.Parallel()
	folder, script := newProject(t, "--example", "none"), readAll(t, os.DirFS("testdata/api"), "types.lua")
	if err := os.WriteFile(filepath.Join(folder, "types.lua"), []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	found := diagnose(t, folder)
	for i, line := range strings.Split(script, "\n") {
		if _, want, marked := strings.Cut(strings.TrimSpace(line), ") --: "); marked {
			before := len(found)
			found = slices.DeleteFunc(found, func(d diagnostic) bool { return d.line == i+1 && strings.Contains(d.message, want) })
			if len(found) == before {
				t.Errorf("types.lua:%d: no diagnostic has %s", i+1, want)
			}
		}
	}
	for _, d := range found {
		t.Error(d)
	}
}
