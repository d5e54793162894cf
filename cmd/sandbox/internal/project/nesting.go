package project

import "regexp"

// maxNesting bounds brackets, and the parts of one key: the decoder's memory grows with the square
// of either.
const maxNesting = 32

// tooDeep returns the offset at which text nests past maxNesting, or -1.
func tooDeep(text string) int {
	// Strings and comments are matched only to be skipped.
	tokens := regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[][{}.,=\n]`)
	brackets, dots := 0, 0
	for _, token := range tokens.FindAllStringIndex(text, -1) {
		switch text[token[0]] {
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
			return token[0]
		}
	}
	return -1
}
