package scripting

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

func (e *Engine) defineInput() {
	keys := sync.OnceValue(func() []string { return slices.Sorted(slices.Values(world.Keys())) })
	keyArg := func(c *vm.Call, i int) string {
		key := c.String(i)
		if _, known := slices.BinarySearch(keys(), key); !known {
			c.ArgError(i, fmt.Sprintf("unknown key %q; %s", key, keyHint(key, keys())))
		}
		return key
	}
	// As in LÖVE, a question may name several keys.
	anyKey := func(test func(key string) bool) func(*vm.Call) int {
		return func(c *vm.Call) int {
			found := false
			for i := 1; i <= max(c.Count(), 1); i++ {
				found = test(keyArg(c, i)) || found
			}
			return c.Return(vm.Bool(found))
		}
	}
	feed := func(change func(key string)) func(*vm.Call) int {
		return func(c *vm.Call) int {
			e.m.Spend(callCost)
			change(keyArg(c, 1))
			return 0
		}
	}
	e.defineLibrary("input", []function{
		{"is_down", anyKey(e.game.IsDown)},
		{"pressed", anyKey(e.game.WasPressed)},
		{"mouse", func(c *vm.Call) int {
			x, y := e.game.Mouse()
			return c.Return(vm.Number(x), vm.Number(y))
		}},
		{"press", feed(e.game.Input.Press)},
		{"release", feed(e.game.Input.Release)},
		{"move_mouse", func(c *vm.Call) int {
			e.game.Input.MoveMouse(c.Number(1), c.Number(2))
			return 0
		}},
	})
}

func keyHint(key string, known []string) string {
	key = strings.ToLower(key)
	usual := map[string]string{"enter": "return", " ": "space", "shift": "lshift", "ctrl": "lctrl", "alt": "lalt"}[key]
	if usual == "" {
		usual = nearest(key, known)
	}
	if usual == "" {
		return `keys have LÖVE's names, such as "w", "space" and "left", or are "mouse1" to "mouse3"`
	}
	return fmt.Sprintf("did you mean %q?", usual)
}
