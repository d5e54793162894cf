package scaffold

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedWriteLeavesNothing(t *testing.T) {
	parent := t.TempDir()
	err := Write(filepath.Join(parent, "new", "game"), []File{{Name: "mods/a/init.lua"}, {Name: strings.Repeat("too long ", 50)}})
	if err == nil {
		t.Fatal("a name of 450 bytes was written")
	}
	if left, readErr := os.ReadDir(parent); readErr != nil || len(left) > 0 {
		t.Errorf("after %v, the folder has %v (%v)", err, left, readErr)
	}
}
