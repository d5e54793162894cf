package project

import (
	"cmp"
	"fmt"
	"path"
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
	var entries []string
	if l.modsDir != "" {
		var err error
		if entries, err = l.root.list(l.modsDir); err != nil && l.only == "" {
			return nil, fileError(c.root.shown(c.modsDir), err)
		}
	}
	if l.only != "" {
		c.chosen = readCandidate(l.root, l.only)
	}
	c.others = sync.OnceValue(func() map[string][]*candidate { return c.read(entries) })
	return c, nil
}

func (c *catalog) read(entries []string) map[string][]*candidate {
	byName := map[string][]*candidate{}
	for _, entry := range entries {
		if dir := path.Join(c.modsDir, entry); c.mayBeMod(dir) {
			mod := readCandidate(c.root, dir)
			byName[mod.Name] = append(byName[mod.Name], mod)
		}
	}
	return byName
}

// mayBeMod is true of any folder under mods that has something in it, so that a missing init.lua is
// reported. Git leaves an empty one behind when a mod is removed.
func (c *catalog) mayBeMod(dir string) bool {
	switch {
	case !c.root.isFolder(dir):
		return false
	case c.modsDir != modsFolder:
		return c.root.has(dir, initFile) || c.root.has(dir, manifestFile)
	}
	names, err := c.root.list(dir)
	return err != nil || len(names) > 0
}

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
		if mod.fault != nil && mod.manifest.text == "" && c.modsDir == modsFolder {
			return "; it may be this one: " + mod.fault.Error()
		}
	}
	if len(names) == 0 {
		return "; there are no other mods in " + c.root.shown(cmp.Or(c.modsDir, modsFolder))
	}
	return hint(name, names, "mods in "+c.root.shown(c.modsDir))
}
