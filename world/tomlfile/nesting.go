package tomlfile

import "regexp"

// maxNesting bounds brackets, and the parts of one key: the decoder's memory grows with the square
// of either.
const maxNesting = 32

// Strings and comments are matched only to be skipped.
var tokens = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[][{}.,=\n]`)

// tooDeep returns the offset at which text nests past maxNesting, or -1.
func tooDeep(text string) int {
	brackets, dots := 0, 0
	for from := 0; ; {
		token := tokens.FindStringIndex(text[from:])
		if token == nil {
			return -1
		}
		switch text[from+token[0]] {
		case '[', '{':
			brackets++
		case ']', '}':
			brackets--
		case '.':
			dots++
		case ',', '=', '\n':
			dots = 0
		}
		if brackets+dots > maxNesting {
			return from + token[0]
		}
		from += token[1]
	}
}
