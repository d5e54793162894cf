// Package save binds require("sandbox.save"), which keeps plain data from one run to the next.
package save

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"sandbox/internal/saves"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

const extension = ".json"

// What a call spends of the instruction budget. A change waits for the disk, so a loop of them must
// end soon.
const readCost, changeCost, bytesPerStep = 200, 20_000, 4

type saveAPI struct {
	*object.Runtime
	// sound has the files, in lower case, that this run has written or has read without a fault.
	sound map[string]bool
}

// Module makes the module's table.
func Module(rt *object.Runtime) vm.Value {
	b := &saveAPI{rt, map[string]bool{}}
	return rt.NewFunctions([]object.Function{
		{Name: "write", Call: b.luaWrite},
		{Name: "read", Call: b.luaRead},
		{Name: "remove", Call: b.luaRemove},
		{Name: "list", Call: b.luaList},
	}).Value()
}

// fileArg returns the file for the name in argument 1.
func fileArg(c *vm.Call) string {
	name, ok := vm.AsString(c.Arg(1))
	if !ok {
		object.Expected(c, 1, "name")
	}
	if name == "" || strings.Contains(name, "/") {
		c.ArgError(1, fmt.Sprintf(`a plain name such as "scores" expected, got %.60q`, name))
	}
	if err := saves.CheckName(name + extension); err != nil {
		c.ArgError(1, err.Error())
	}
	return name + extension
}

func (b *saveAPI) check(c *vm.Call, err error) {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		c.Errorf("cannot save %q: %v", c.String(1), err)
	}
}

func (b *saveAPI) luaWrite(c *vm.Call) int {
	file := fileArg(c)
	if c.Any(2) == vm.Nil {
		return b.luaRemove(c)
	}
	b.M.Spend(changeCost)
	text, err := encode(b.M, c.Arg(2), b.Saves.Limit())
	b.check(c, err)
	b.check(c, b.keepIfDamaged(file))
	b.check(c, b.Saves.Write(file, text))
	b.sound[strings.ToLower(file)] = true
	return c.Return(vm.True)
}

func (b *saveAPI) luaRead(c *vm.Call) int {
	file := fileArg(c)
	value, err := b.read(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return c.Return(vm.Nil, vm.String(err.Error()))
	}
	return c.Return(value)
}

func (b *saveAPI) read(file string) (vm.Value, error) {
	b.M.Spend(readCost)
	text, err := b.Saves.Read(file)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return vm.Nil, fmt.Errorf("the save %s cannot be read: %w", file, failure.Err)
	}
	b.M.Spend(len(text) / bytesPerStep)
	b.M.Charge(len(text))
	value, err := decode(b.M, text)
	if err != nil {
		return vm.Nil, fmt.Errorf("the save %s %w", file, err)
	}
	b.sound[strings.ToLower(file)] = true
	return value, nil
}

// keepIfDamaged moves aside a file that cannot be read, so that a player may still rescue it.
func (b *saveAPI) keepIfDamaged(file string) error {
	if b.sound[strings.ToLower(file)] {
		return nil
	}
	if _, err := b.read(file); err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for n := 1; ; n++ {
		kept := file + ".damaged"
		if n > 1 {
			kept += strconv.Itoa(n)
		}
		if _, taken := b.Saves.Stat(kept); !taken {
			return b.Saves.Rename(file, kept)
		}
	}
}

func (b *saveAPI) luaRemove(c *vm.Call) int {
	file := fileArg(c)
	b.M.Spend(changeCost)
	err := b.Saves.Remove(file)
	if !errors.Is(err, fs.ErrNotExist) {
		b.check(c, err)
	}
	delete(b.sound, strings.ToLower(file))
	return c.Return(vm.Bool(err == nil))
}

func (b *saveAPI) luaList(c *vm.Call) int {
	b.M.Spend(readCost + object.CallCost*b.Saves.Len())
	var names []string
	for _, entry := range b.Saves.List(".") {
		if name, ok := strings.CutSuffix(entry.Name, extension); ok && name != "" && !entry.Folder {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	list := b.M.NewTable(len(names), 0)
	for i, name := range names {
		b.M.SetInt(list, i+1, vm.String(name))
	}
	return c.Return(list.Value())
}
