package project

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// formatVersion is the newest version of config.toml and mod.toml.
	formatVersion = 1
	versionKey    = "version"
	maxFileSize   = 1 << 20
)

// A source is a TOML file or one --set: values, and where each was written.
type source struct {
	name   string
	values table
	text   string
	meta   toml.MetaData
	top    toml.Primitive
}

func readSource(file string) (*source, error) {
	info, err := os.Stat(file)
	if err != nil {
		return nil, fileError(file, err)
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileSize {
		return nil, &Error{File: file, Message: "must be a TOML file of at most 1 MiB"}
	}
	data, err := os.ReadFile(file)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return nil, fileError(file, err)
	}
	src := &source{name: file, text: strings.ReplaceAll(string(data), "\r\n", "\n")}
	if at := tooDeep(src.text); at >= 0 {
		return nil, &Error{File: file, Line: src.lineAt(at), Message: fmt.Sprintf("nested more than %d levels deep", maxNesting)}
	}
	if src.meta, err = toml.Decode(src.text, &src.top); err == nil {
		err = src.meta.PrimitiveDecode(src.top, &src.values)
	}
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, &Error{File: file, Line: src.lineAt(syntax.Position.Start), Message: "invalid TOML: " + syntax.Message}
	}
	if err != nil {
		return nil, fileError(file, err)
	}
	return src, src.takeVersion()
}

// takeVersion checks the version before any other key, which a newer format may have added.
func (s *source) takeVersion() error {
	v, present := s.values[versionKey]
	delete(s.values, versionKey)
	n, _ := v.(int64)
	switch {
	case !present || n == formatVersion:
		return nil
	case n > formatVersion:
		return s.errorf(keyPath{versionKey}, "this file has format version %d, but this Sandbox reads only version %d; upgrade Sandbox", n, formatVersion)
	}
	return s.errorf(keyPath{versionKey}, "version is that of the file's format and must be %d, not %s", formatVersion, describe(v))
}

func (s *source) errorf(key keyPath, format string, args ...any) *Error {
	return &Error{File: s.name, Line: s.line(key), Message: fmt.Sprintf(format, args...)}
}

// elementErrorf is errorf for one string of a list, which may run over several lines.
func (s *source) elementErrorf(key keyPath, element, format string, args ...any) *Error {
	err := s.errorf(key, format, args...)
	if err.Line == 0 {
		return err
	}
	for i, line := range strings.Split(s.text, "\n")[err.Line-1:] {
		code, _, _ := strings.Cut(line, "#")
		if strings.Contains(code, `"`+element+`"`) || strings.Contains(code, "'"+element+"'") {
			err.Line += i
			break
		}
	}
	return err
}

// line finds the first line that writes the key or one below it. It is 0 for a --set.
func (s *source) line(key keyPath) int {
	prefix := key.String() + "."
	for _, written := range s.meta.Keys() {
		if strings.HasPrefix(written.String()+".", prefix) {
			return s.lineOfWritten(written)
		}
	}
	return 0
}

// lineOfWritten provokes an error at the key, since the decoder gives positions only in errors.
func (s *source) lineOfWritten(key keyPath) int {
	at := s.top
	for _, name := range key {
		var children map[string]toml.Primitive
		if s.meta.PrimitiveDecode(at, &children) != nil || children == nil {
			break
		}
		at = children[name]
	}
	refused, _ := errors.AsType[toml.ParseError](s.meta.PrimitiveDecode(at, &refusal{}))
	return s.lineAt(refused.Position.Start)
}

// lineAt counts lines itself: the decoder's own count is one too high for an error at a line's end.
func (s *source) lineAt(offset int) int {
	return 1 + strings.Count(s.text[:max(0, min(offset, len(s.text)-1))], "\n")
}

type refusal struct{}

func (*refusal) UnmarshalTOML(value) error { return errors.ErrUnsupported }
