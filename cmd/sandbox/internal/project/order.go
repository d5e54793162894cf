package project

import (
	"slices"
	"strings"
)

// loadOrder returns the mods that were asked for and those that they require. They keep the order
// in which they were asked for, except that each comes after its dependencies.
func (c *catalog) loadOrder(choices *choices) ([]*candidate, error) {
	wanted, err := c.wanted(choices)
	if err != nil {
		return nil, err
	}
	s := sorter{enabled: map[string]*candidate{}, placed: map[*candidate]bool{}}
	for _, name := range wanted {
		if err := c.enable(name, s.enabled); err != nil {
			return nil, err
		}
	}
	for _, name := range wanted {
		if err := s.place(s.enabled[name]); err != nil {
			return nil, err
		}
	}
	return s.order, nil
}

func (c *catalog) wanted(choices *choices) ([]string, error) {
	switch {
	case choices.modList == nil && c.chosen != nil:
		return []string{c.chosen.Name}, nil
	case choices.modList == nil:
		return sortedKeys(c.others()), nil
	}
	key, names := keyPath(strings.Split(modListKey, ".")), choices.config.Game.Mods
	for i, name := range names {
		if len(c.named(name)) == 0 {
			return nil, choices.modList.elementErrorf(key, name, "%s names unknown mod %q%s", key, name, c.hint(name))
		}
		if slices.Contains(names[:i], name) {
			return nil, choices.modList.elementErrorf(key, name, "%s names %q twice", key, name)
		}
	}
	return names, nil
}

// enable adds a mod that exists, and all that it requires.
func (c *catalog) enable(name string, enabled map[string]*candidate) error {
	if enabled[name] != nil {
		return nil
	}
	found := c.named(name)
	mod := found[0]
	if len(found) > 1 {
		other := found[1]
		if _, renamed := other.manifest.values[nameKey]; renamed {
			mod, other = other, mod
		}
		return mod.manifest.errorf(keyPath{nameKey}, "two mods are named %q: this one and %s", name, other.path)
	}
	if mod.fault != nil {
		return mod.fault
	}
	enabled[name] = mod
	for _, dependency := range mod.required {
		if len(c.named(dependency)) == 0 {
			return mod.manifest.elementErrorf(keyPath{dependsKey}, dependency,
				"mod %q depends on %q, which is missing%s", name, dependency, c.hint(dependency))
		}
		if err := c.enable(dependency, enabled); err != nil {
			return err
		}
	}
	return nil
}

// A sorter puts mods after their dependencies, depth first.
type sorter struct {
	enabled map[string]*candidate
	placed  map[*candidate]bool
	waiting []string // each depends on the next
	order   []*candidate
}

func (s *sorter) place(mod *candidate) error {
	if s.placed[mod] {
		return nil
	}
	s.waiting = append(s.waiting, mod.Name)
	for i, name := range slices.Concat(mod.required, mod.optional) {
		if s.enabled[name] == nil || slices.Contains(mod.Depends, name) {
			continue
		}
		if start := slices.Index(s.waiting, name); start >= 0 {
			key := keyPath{dependsKey}
			if i >= len(mod.required) {
				key = keyPath{optionalKey}
			}
			return mod.manifest.elementErrorf(key, name, "circular dependency: %s -> %s", strings.Join(s.waiting[start:], " -> "), name)
		}
		if err := s.place(s.enabled[name]); err != nil {
			return err
		}
		mod.Depends = append(mod.Depends, name)
	}
	s.waiting = s.waiting[:len(s.waiting)-1]
	s.placed[mod] = true
	s.order = append(s.order, mod)
	return nil
}
