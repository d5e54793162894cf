package compile_test

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"sandbox/scripting/internal/lua/compile"
)

func defaultLimits() compile.Limits { return compile.Limits{SourceSize: 4 << 20, Nesting: 200} }

func mustCompile(t testing.TB, source string) *compile.Function {
	t.Helper()
	chunk, err := compile.Compile("test.lua", []byte(source), defaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	return chunk.Main
}

// run runs a function on the stock virtual machine, and returns its results or its error as text.
func run(proto *lua.FunctionProto) string {
	state := lua.NewState()
	defer state.Close()
	state.Push(state.NewFunctionFromProto(proto))
	if err := state.PCall(0, lua.MultRet, nil); err != nil {
		return "error: " + err.Error()
	}
	results := make([]string, state.GetTop())
	for i := range results {
		results[i] = state.Get(i + 1).String()
	}
	return strings.Join(results, " ")
}
