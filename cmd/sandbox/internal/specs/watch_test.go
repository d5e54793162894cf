package specs

import (
	"os"
	"path/filepath"
	"testing"

	"sandbox/cmd/sandbox/internal/watch"
)

func TestEveryAssetMattersButALogDoesNot(t *testing.T) {
	root := t.TempDir()
	if err := os.MkdirAll(filepath.Join(root, "mods", "m"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(root, "config.toml"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{
		"mods/m/a.lua": true, "mods/m/loot.TSV": true, "mods/m/door.tx": true, "mods/m/words.txt": true, ".busted": true,
		"log.txt": false, "mods/m/a.log": false,
	} {
		if got := matters(watch.Change{Name: filepath.ToSlash(filepath.Join(root, name))}); got != want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
