package project

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
)

// A catalog is the mods that a run could load.
type catalog struct {
	layout
	// chosen is the mod whose folder was named, if any.
	chosen *candidate
	// others reads the rest when they are first needed: a lone mod may have many unrelated neighbours.
	others func() map[string][]*candidate
}

func readCatalog(l layout) (*catalog, error) {
	c := &catalog{layout: l}
	var entries []os.DirEntry
	if l.shelf != "" {
		var err error
		if entries, err = os.ReadDir(c.shelfPath()); err != nil && l.only == "" {
			return nil, fileError(c.shelfPath(), err)
		}
	}
	if l.only != "" {
		c.chosen = readCandidate(l.root, l.only)
	}
	c.others = sync.OnceValue(func() map[string][]*candidate { return c.read(entries) })
	return c, nil
}

func (c *catalog) read(entries []os.DirEntry) map[string][]*candidate {
	byName := map[string][]*candidate{}
	for _, entry := range entries {
		folder := filepath.Join(c.shelfPath(), entry.Name())
		if info, err := os.Stat(folder); err != nil || !info.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if c.shelf != modsFolder && !exists(folder, initFile) && !exists(folder, manifestFile) {
			continue
		}
		mod := readCandidate(c.root, path.Join(c.shelf, entry.Name()))
		byName[mod.Name] = append(byName[mod.Name], mod)
	}
	return byName
}

func (c *catalog) shelfPath() string { return filepath.Join(c.root, c.shelf) }

// named returns every mod of that name; more than one is a fault.
func (c *catalog) named(name string) []*candidate {
	if c.chosen != nil && c.chosen.Name == name {
		return []*candidate{c.chosen}
	}
	return c.others()[name]
}

// hint ends a message about a mod that is not there.
func (c *catalog) hint(name string) string {
	if c.script != "" {
		return "; a single file runs with no mods"
	}
	names := sortedKeys(c.others())
	for _, known := range names {
		mod := c.others()[known][0]
		if path.Base(mod.Dir) == name {
			return fmt.Sprintf("; the mod in %s is named %q", mod.path, mod.Name)
		}
		// A mod whose mod.toml cannot be read may be the one that is wanted.
		if mod.fault != nil && mod.manifest.text == "" && c.shelf == modsFolder {
			return "; it may be this one: " + mod.fault.Error()
		}
	}
	if len(names) == 0 {
		return "; there are no other mods in " + filepath.Join(c.root, cmp.Or(c.shelf, modsFolder))
	}
	return hint(name, names, "mods in "+c.shelfPath())
}
