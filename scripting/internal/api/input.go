package api

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// inputAPI binds the table input.
type inputAPI struct{ *object.Runtime }

func (b *inputAPI) define() {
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
			b.M.Spend(object.CallCost)
			change(keyArg(c, 1))
			return 0
		}
	}
	b.DefineLibrary("input", []object.Function{
		{Name: "is_down", Call: anyKey(b.Game.IsDown)},
		{Name: "pressed", Call: anyKey(b.Game.WasPressed)},
		{Name: "mouse", Call: func(c *vm.Call) int {
			x, y := b.Game.Mouse()
			return c.Return(vm.Number(x), vm.Number(y))
		}},
		{Name: "press", Call: feed(b.Game.Input.Press)},
		{Name: "release", Call: feed(b.Game.Input.Release)},
		{Name: "move_mouse", Call: func(c *vm.Call) int {
			b.Game.Input.MoveMouse(c.Number(1), c.Number(2))
			return 0
		}},
	})
}

func keyHint(key string, known []string) string {
	key = strings.ToLower(key)
	usual := map[string]string{"enter": "return", " ": "space", "shift": "lshift", "ctrl": "lctrl", "alt": "lalt"}[key]
	if usual == "" {
		usual = spelling.Nearest(key, known)
	}
	if usual == "" {
		return `keys have LÖVE's names, such as "w", "space" and "left", or are "mouse1" to "mouse3"`
	}
	return fmt.Sprintf("did you mean %q?", usual)
}
