package project

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"sandbox/internal/spelling"
	"sandbox/lifetime/report"
)

// An Error is a fault in what the user wrote.
type Error struct {
	// File is a path, or "--set key=value". Line is 0 when the fault is not on a line.
	File    string
	Line    int
	Message string
}

// Error is one line that is safe to print on a terminal.
func (e *Error) Error() string {
	where := e.File
	if e.Line > 0 {
		where = fmt.Sprintf("%s:%d", e.File, e.Line)
	}
	return report.Printable(where + ": " + e.Message)
}

func fileError(file string, err error) *Error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return &Error{File: file, Message: err.Error()}
}

// hint ends a message about an unknown name: with the nearest known one, or else all of them.
func hint(name string, known []string, plural string) string {
	if best := spelling.Nearest(name, known); best != "" {
		return fmt.Sprintf("; did you mean %q?", best)
	}
	const mostListed = 20
	if len(known) == 0 || len(known) > mostListed {
		return ""
	}
	return fmt.Sprintf("; the %s are %s", plural, strings.Join(known, ", "))
}
