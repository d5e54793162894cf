package compile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"sandbox/scripting/internal/lua/syntax"
)

// Limits bounds a source file: its size in bytes, and how deeply its blocks and expressions nest.
type Limits struct{ SourceSize, Nesting int }

const (
	sizeLimit    = "source_size"
	nestingLimit = "source_nesting"
)

// Chunk is a compiled source file.
type Chunk struct {
	Main    *Function
	Globals []string // the globals that it reads, sorted
}

// Error says why a source file does not compile.
type Error struct {
	File    string
	Line    int
	Message string
	Limit   string // "source_size" or "source_nesting" if that limit is the cause
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

// fail abandons the compilation.
func fail(line int, format string, args ...any) {
	panic(&Error{Line: line, Message: fmt.Sprintf(format, args...)})
}

func failLimit(line int, problem, limit string, value int) {
	panic(&Error{Line: line, Limit: limit, Message: fmt.Sprintf("%s (limits.%s is %d)", problem, limit, value)})
}

// Compile compiles the text of the source file called name. Its error is an *Error.
func Compile(name string, text []byte, limits Limits) (chunk *Chunk, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			cause.File = name
			err = cause
		default:
			panic(cause)
		}
	}()
	if len(text) > limits.SourceSize {
		failLimit(1, fmt.Sprintf("source of %d bytes is too large", len(text)), sizeLimit, limits.SourceSize)
	}
	tree, err := syntax.Parse(plainSource(string(text)), limits.Nesting)
	if cause, ok := errors.AsType[*syntax.Error](err); ok {
		if cause.TooDeep {
			failLimit(cause.Line, cause.Message, nestingLimit, limits.Nesting)
		}
		fail(cause.Line, "%s", cause.Message)
	}

	r := newRewriter(limits)
	main := r.rewriteMain(tree)
	proto, err := lua.Compile(tree.Stmts, name)
	if cause, ok := errors.AsType[*lua.CompileError](err); ok {
		r.explain(cause)
	}
	return &Chunk{Main: r.assemble(main, proto), Globals: slices.Sorted(maps.Keys(r.globalsRead))}, nil
}

// plainSource drops a byte-order mark and the text of a "#!" line, and ends every line in "\n".
func plainSource(text string) string {
	text = strings.TrimPrefix(text, "\uFEFF")
	text = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n").Replace(text)
	if strings.HasPrefix(text, "#") {
		_, rest, _ := strings.Cut(text, "\n")
		text = "\n" + rest
	}
	if strings.HasPrefix(text, "\x1bL") {
		fail(1, "cannot load bytecode, only Lua source")
	}
	return text
}
