package api

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sandbox/internal/input"
	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/vm"
)

func keyArg(c *vm.Call, i int) string {
	key := c.String(i)
	if !input.IsKey(key) {
		const costOfHint = 20_000 // it compares with the name of every key
		c.Machine().Spend(costOfHint + len(key))
		c.ArgError(i, fmt.Sprintf("unknown key %.40q; %s", key, keyHint(key)))
	}
	return key
}

func keyHint(key string) string {
	key = strings.ToLower(key)
	usual := map[string]string{"enter": "return", " ": "space", "shift": "lshift", "ctrl": "lctrl", "alt": "lalt"}[key]
	switch {
	case input.IsKey(key):
		usual = key
	case input.IsKey(input.PadPrefix + key):
		usual = input.PadPrefix + key
	case usual == "":
		usual = spelling.Slip(key, slices.Sorted(slices.Values(input.Keys())))
	}
	if usual == "" {
		return `keys have LÖVE's names, such as "w", "space" and "left", or are buttons, such as "mouse1" and "pad_a"`
	}
	return fmt.Sprintf("did you mean %q?", usual)
}

func axisArg(c *vm.Call, i int) string {
	axis, axes := c.String(i), input.Axes()
	if !input.IsAxis(axis) {
		c.ArgError(i, fmt.Sprintf("unknown axis %.40q; the axes are %s", axis, strings.Join(axes[:], ", ")))
	}
	return axis
}

// optPadArg returns 0 for nil.
func optPadArg(c *vm.Call, i int) int {
	if c.Arg(i) == vm.Nil {
		return 0
	}
	return countArg(c, i, "gamepad", input.MostPads)
}

func countArg(c *vm.Call, i int, what string, most int) int {
	n := c.Number(i)
	if n != math.Trunc(n) || n < 1 || n > float64(most) {
		c.ArgError(i, fmt.Sprintf("the number of a %s expected, from 1 to %d, got %s", what, most, vm.FormatNumber(n)))
	}
	return int(n)
}

func finiteArg(c *vm.Call, i int) float64 {
	n := c.Number(i)
	if math.IsNaN(n) || math.IsInf(n, 0) {
		c.ArgError(i, "a finite number expected, got "+vm.FormatNumber(n))
	}
	return n
}
