package source

import (
	"strings"

	"sandbox/scripting/internal/lua/compile"
)

// explainEncoding replaces the syntax error of a file that is UTF-16, as Notepad's "Unicode" and
// PowerShell's > write it. Such a file starts with a byte-order mark, or with a letter and a zero.
func explainEncoding(file string, text []byte, err error) error {
	if len(text) < 2 {
		return err
	}
	start := string(text[:2])
	if start != "\xff\xfe" && start != "\xfe\xff" && strings.Count(start, "\x00") != 1 {
		return err
	}
	return &compile.Error{File: file, Line: 1, Message: "the file is saved as UTF-16; save it as UTF-8"}
}
