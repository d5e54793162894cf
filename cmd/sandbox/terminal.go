package main

import (
	"io"
	"os"

	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// obeysEscapes reports whether w is a terminal that can colour text and rewrite a line.
func obeysEscapes(w io.Writer) bool {
	return isTerminal(w) && os.Getenv("TERM") != "dumb" && enableEscapes(w.(*os.File))
}

func wantsColor(w io.Writer) bool { return os.Getenv("NO_COLOR") == "" && obeysEscapes(w) }
