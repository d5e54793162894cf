package launch

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"path"
	"path/filepath"
	"strings"
	"time"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/internal/saves"
)

// ReadSaves makes a project's runs start from what a backing holds. They write to it only if their
// engine's store is told to persist.
func ReadSaves(p *project.Project, backing saves.Backing) (err error) {
	if p.Saved, err = saves.Load(backing, p.Config.Limits.SaveSize); err != nil {
		return fmt.Errorf("the saves in %v cannot be read: %w", backing, err)
	}
	return nil
}

// UserSaves returns the folder in which a game that is played keeps its saves.
func UserSaves(p *project.Project) (saves.Folder, error) {
	name, err := SavesName(p)
	if err != nil {
		return "", err
	}
	return saves.UserFolder(name)
}

// SavesName returns the name of that folder.
func SavesName(p *project.Project) (string, error) {
	name := p.Config.Saves.Folder
	if name == "" {
		root, err := filepath.Abs(p.Root)
		if err != nil {
			return "", err
		}
		if name = filepath.Base(root); p.Script != "" {
			name += "/" + p.Script
		}
		if !p.OnDisk || p.Script != "" { // an archive shares the saves of its folder
			name = strings.TrimSuffix(name, path.Ext(name))
		}
		if saves.CheckName(name) != nil {
			name = fmt.Sprintf("game-%.6x", sha256.Sum256([]byte(name)))
		}
	}
	return name, nil
}

// DrawSeed gives a project whose seed is "random" a fresh one, and the real date unless it has a date
// of its own. It reports whether it did.
func DrawSeed(p *project.Project, now time.Time) bool {
	const seeds = 1_000_000_000 // few enough digits to type
	game := &p.Config.Game
	if !game.RandomSeed {
		return false
	}
	game.Seed, game.Date, game.RandomSeed = 2+rand.Int64N(seeds), cmp.Or(game.Date, now.Unix()), false
	return true
}
