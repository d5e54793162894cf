package stdlib

import (
	"errors"
	"fmt"
	"strings"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
)

// What compiling costs, measured roughly against instructions and bytes.
const (
	stepsPerChunk       = 500
	stepsPerSourceByte  = 8
	memoryPerSourceByte = 16
)

func (l *Library) loadFunctions() []binding {
	return []binding{{"load", load}, {"loadstring", load}}
}

// load takes source, or a function that gives it piece by piece. In LuaJIT loadstring is the same.
func load(c *vm.Call) int {
	if source, ok := vm.ToText(c.Arg(1)); ok {
		return loadChunk(c, source, c.OptString(2, source))
	}
	m, name, reader := c.Machine(), c.OptString(2, "=(load)"), c.Function(1)
	source := builder{m: m}
	for source.text.Len() <= m.Limits().SourceSize {
		source.expose(c)
		results, err := m.Run(vm.SharedBudget, reader.Value())
		if err != nil && err.Limit != "" {
			c.Rethrow(err)
		}
		if err != nil {
			return c.Return(vm.Nil, err.Value)
		}
		if len(results) == 0 || results[0] == vm.Nil || vm.RawEqual(results[0], vm.String("")) {
			break
		}
		piece, ok := vm.ToText(results[0])
		if !ok {
			return c.Return(vm.Nil, vm.String(position(m)+"reader function must return a string"))
		}
		source.add(piece)
	}
	return loadChunk(c, source.text.String(), name)
}

func position(m *vm.Machine) string {
	if site := m.Here(); site != nil {
		return fmt.Sprintf("%s:%d: ", site.File, site.Line)
	}
	return ""
}

// loadChunk returns a function with the environment given, or else the calling mod's globals, or nil and
// a message.
func loadChunk(c *vm.Call, text, name string) int {
	m, limits := c.Machine(), c.Machine().Limits()
	globals, source := m.CallerGlobals()
	if globals == nil {
		c.Fail(errors.New("code can be loaded only from a script's own function"))
	}
	if !strings.Contains(c.OptString(3, "t"), "t") {
		return c.Return(vm.Nil, vm.String("attempt to load chunk with wrong mode"))
	}
	size := min(len(text), limits.SourceSize+1)
	m.Spend(stepsPerChunk + stepsPerSourceByte*size)
	m.Charge(memoryPerSourceByte * size)
	source.File, source.Name = chunkName(name), name
	chunk, err := compile.Compile(source.File, []byte(text[:size]),
		compile.Limits{SourceSize: limits.SourceSize, Nesting: limits.SourceNesting})
	if err != nil {
		return c.Return(vm.Nil, vm.String(err.Error()))
	}
	if env, ok := vm.AsTable(c.Arg(4)); ok {
		return c.Return(m.LoadInto(chunk, source, globals, env).Value())
	}
	return c.Return(m.Load(chunk, source, globals).Value())
}

// chunkName is how messages refer to a chunk: by the name after = or @, or else by its first line.
func chunkName(name string) string {
	if strings.HasPrefix(name, "=") || strings.HasPrefix(name, "@") {
		const longestPath = 255
		return strings.Clone(name[1:min(len(name), 1+longestPath)])
	}
	const longest = 43
	shown := name[:min(len(name), longest)]
	if i := strings.IndexAny(shown, "\r\n"); i >= 0 {
		shown = shown[:i]
	}
	if len(shown) < len(name) {
		shown += "..."
	}
	return `[string "` + shown + `"]`
}
