package core

import (
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// An Enum is one of LÖVE's lists of names.
type Enum struct {
	// What names the list in an error, as in "Invalid draw mode".
	What  string
	Names []string
}

// Arg returns the index of the name that an argument must be.
func (e Enum) Arg(c *vm.Call, i int) int { return e.Find(c, c.String(i)) }

// OptArg is Arg, or fallback for nil.
func (e Enum) OptArg(c *vm.Call, i, fallback int) int {
	if c.Arg(i) == vm.Nil {
		return fallback
	}
	return e.Arg(c, i)
}

// Find returns the index of a name, or raises LÖVE's error.
func (e Enum) Find(c *vm.Call, name string) int {
	index := slices.Index(e.Names, name)
	if index < 0 {
		// Without the copy, every caller's list of names would be allocated on the heap.
		c.Errorf("Invalid %s '%s', expected one of: '%s'", strings.Clone(e.What), name, strings.Join(e.Names, "', '"))
	}
	return index
}

// BoolArg returns an argument that must be a boolean.
func BoolArg(c *vm.Call, i int) bool {
	b, ok := vm.AsBool(c.Arg(i))
	if !ok {
		c.TypeError(i, "boolean")
	}
	return b
}

// OptBoolArg returns an argument if it is a boolean, and otherwise fallback.
func OptBoolArg(c *vm.Call, i int, fallback bool) bool {
	if b, ok := vm.AsBool(c.Arg(i)); ok {
		return b
	}
	return fallback
}

// NumbersArg appends to a slice the arguments from one on, or the entries of that one if it is a list.
func NumbersArg(c *vm.Call, from int, numbers []float64) []float64 {
	list, isList := vm.AsTable(c.Arg(from))
	if !isList {
		for i := from; i <= c.Count(); i++ {
			numbers = append(numbers, c.Number(i))
		}
		return numbers
	}
	c.Machine().Spend(list.Len())
	for i := range list.Len() {
		n, ok := vm.ToNumber(list.GetInt(i + 1))
		if !ok {
			c.ArgError(from, "number expected, got "+vm.TypeName(list.GetInt(i+1)))
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// ReturnNumbers returns numbers from a call.
func ReturnNumbers[N int | float32 | float64](c *vm.Call, numbers ...N) int {
	for _, n := range numbers {
		c.Push(vm.Number(float64(n)))
	}
	return len(numbers)
}

// NumberList returns a new Lua list of numbers.
func NumberList[N int | float32 | float64](g *Game, numbers []N) vm.Value {
	list := g.M.NewTable(len(numbers), 0)
	for i, n := range numbers {
		g.M.SetInt(list, i+1, vm.Number(float64(n)))
	}
	return list.Value()
}
