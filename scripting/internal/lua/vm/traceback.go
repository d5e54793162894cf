package vm

import (
	"fmt"
	"slices"
)

// A Frame is a line of a traceback. In a long one, a Frame with no File stands for those left out.
type Frame struct {
	File string
	Line int
	// Function is a name, "main chunk", or empty for a function that has none.
	Function string
}

const mainChunk = "main chunk"

// String gives the frame as Lua's tracebacks do.
func (f Frame) String() string {
	switch {
	case f.File == "":
		return f.Function
	case f.Function == "":
		return fmt.Sprintf("%s:%d: in a function", f.File, f.Line)
	case f.Function == mainChunk:
		return fmt.Sprintf("%s:%d: in main chunk", f.File, f.Line)
	}
	return fmt.Sprintf("%s:%d: in function '%s'", f.File, f.Line, f.Function)
}

// traceback lists the scripts' frames below a depth, innermost first, and only the two ends of a deep stack.
func (t *thread) traceback(below int) []Frame {
	const innermost, outermost = 12, 10
	var scripts []int
	for depth := below - 1; depth >= 0; depth-- {
		t.machine.owe(objectSteps)
		if t.frames[depth].isScript() {
			scripts = append(scripts, depth)
		}
	}
	omitted := len(scripts) - innermost - outermost
	if omitted > 1 {
		scripts = slices.Replace(scripts, innermost, innermost+omitted, -1)
	}
	frames := make([]Frame, len(scripts))
	for i, depth := range scripts {
		f := t.frameAt(depth)
		if f == nil {
			frames[i].Function = fmt.Sprintf("... (%d more)", omitted)
			continue
		}
		name := f.function.prototype.name()
		if name == "" {
			_, name = t.calledAs(depth)
		}
		frames[i] = Frame{File: f.site().File, Line: f.site().Line, Function: name}
	}
	return frames
}
