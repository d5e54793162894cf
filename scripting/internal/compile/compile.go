// Package compile turns Lua source into code for gopher-lua's virtual machine.
package compile

import (
	"bytes"
	"fmt"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// Limits bounds a source file: its size in bytes, and how deeply its blocks and expressions nest.
type Limits struct{ SourceSize, Nesting int }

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

// Compile compiles text with the stock compiler, as yet unrepaired.
func Compile(name string, text []byte, _ Limits) (*Chunk, error) {
	tree, err := parse.Parse(bytes.NewReader(text), name)
	if err != nil {
		return nil, &Error{File: name, Line: 1, Message: err.Error()}
	}
	proto, err := lua.Compile(tree, name)
	if err != nil {
		return nil, &Error{File: name, Line: 1, Message: err.Error()}
	}
	return &Chunk{Main: wrap(proto)}, nil
}

func wrap(proto *lua.FunctionProto) *Function {
	f := &Function{Proto: proto, scopes: make([]*variable, len(proto.Code))}
	for _, child := range proto.FunctionPrototypes {
		f.Children = append(f.Children, wrap(child))
	}
	return f
}
