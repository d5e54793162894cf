package report

import "fmt"

// String gives the frame as a line of a traceback. A Call with no File stands for frames left out.
func (c Call) String() string {
	switch {
	case c.File == "":
		return "..."
	case c.Function == "":
		return fmt.Sprintf("%s:%d", c.File, c.Line)
	}
	return fmt.Sprintf("%s:%d in %s", c.File, c.Line, c.Function)
}
