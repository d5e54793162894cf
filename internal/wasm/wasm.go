// Package wasm makes a Go program for browsers a smaller download, with nothing but Go installed. It has the
// compiler's flags, and rewrites what the linker has written so that it does the same and compresses better.
package wasm

import "errors"

const header = "\x00asm\x01\x00\x00\x00"

const codeSection, dataSection = 10, 11

// Shrink returns the rewritten program. Its functions keep their numbers and its memory its contents, so Go's
// tables stay true, and a crash still names its line.
func Shrink(program []byte) ([]byte, error) {
	r, shrunk := &reader{rest: program}, []byte(header)
	if string(r.bytes(len(header))) != header {
		r.fail()
	}
	for len(r.rest) > 0 {
		kind, section := r.byte(), &reader{rest: r.sized()}
		content := section.rest
		switch kind {
		case codeSection:
			content = shrinkCode(section)
		case dataSection:
			content = joinSegments(section)
		}
		if shrunk = appendSized(append(shrunk, kind), content); section.failed {
			r.fail()
		}
	}
	if r.failed {
		return nil, errors.New("the program is not WebAssembly as Go writes it")
	}
	return shrunk, nil
}

func shrinkCode(r *reader) []byte {
	count := r.unsigned()
	section := appendUnsigned(nil, count)
	for i := 0; i < count && !r.failed; i++ {
		section = appendSized(section, shrinkFunction(r.sized(), i))
	}
	return section
}
