package differential

import (
	"strings"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/stdlib"
	"sandbox/scripting/internal/lua/vm"
)

const programName = "program.lua"

func compileHere(source string) (*compile.Chunk, error) {
	limits := vm.DefaultLimits()
	return compile.Compile(programName, []byte(source), compile.Limits{SourceSize: limits.SourceSize, Nesting: limits.SourceNesting})
}

// runHere returns what a program prints on a fresh machine.
func runHere(source string) string {
	chunk, err := compileHere(source)
	if err != nil {
		return err.Error()
	}
	var output strings.Builder
	never := func() float64 { return 0 }
	machine := vm.New(lifetime.NewHeap(), vm.DefaultLimits())
	globals := machine.NewGlobals("program")
	stdlib.New(machine, stdlib.Options{Output: &output, Clock: never, Time: never, Collect: func() {}}).Open(globals)
	if err := machine.Callback(machine.Load(chunk, vm.Source{File: programName}, globals).Value()); err != nil {
		return output.String() + "uncaught: " + err.Error()
	}
	return output.String()
}
