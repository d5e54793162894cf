package project

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"sandbox/world/tomlfile"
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
	parsed tomlfile.Document
}

func readSource(root folder, name string) (*source, error) {
	file := root.shown(name)
	info, err := fs.Stat(root.FS, name)
	if err != nil {
		return nil, fileError(file, err)
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileSize {
		return nil, &Error{File: file, Message: "must be a TOML file of at most 1 MiB"}
	}
	data, err := fs.ReadFile(root.FS, name)
	if err != nil {
		return nil, fileError(file, err)
	}
	parsed, err := tomlfile.Parse(data)
	if fault, ok := errors.AsType[*tomlfile.Error](err); ok {
		return nil, &Error{File: file, Line: fault.Line, Message: fault.Message}
	}
	if err != nil {
		return nil, fileError(file, err)
	}
	src := &source{name: file, values: parsed.Values, text: parsed.Text, parsed: parsed}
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
func (s *source) line(key keyPath) int { return s.parsed.Line(key...) }
