package assets

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
)

// Limits bound one asset.
type Limits struct {
	// Bytes bounds a file, and a sound's decoded samples.
	Bytes int64
	// ImageSide is in pixels.
	ImageSide int
}

// A Source is a file as its format's decoder is given it.
type Source struct {
	Path Path
	// Name is the file's name in the project, for messages.
	Name   string
	Bytes  []byte
	Limits Limits
	// Context ends when nothing wants the file any more.
	Context context.Context

	folders func(mod string) (files fs.FS, dir string, err error)
	files   fs.FS
	dir     string
}

// Decode decodes a file that has been read some other way, by the format that its name gives. Such
// a file cannot lead to others.
func Decode(name string, file []byte, limits Limits) (content Content, err error) {
	s := &Source{Path: Path{File: name}, Name: name, Bytes: file, Limits: limits, Context: context.Background()}
	format := formatOf(s.Path)
	if format.decode == nil {
		return nil, fmt.Errorf("it is not a %s file", knownExtensions())
	}
	defer recoverAs(&err)
	return format.decode(s)
}

// Reader returns the file's bytes through a reader that fails soon after the load is cancelled, and
// so stops its decoder.
func (s *Source) Reader() io.Reader { return interruptible{s.Context.Err, bytes.NewReader(s.Bytes)} }

// Beside reads another file of the same mod that this one is made from, such as a map's tileset. Its
// name starts from this file's folder.
func (s *Source) Beside(name string) (*Source, error) {
	other := *s
	other.Path = s.Path.Resolve("./" + name)
	other.Name = path.Join(s.dir, other.Path.File)
	if s.files == nil || other.Path.Mod != s.Path.Mod || !fs.ValidPath(other.Path.File) {
		return nil, fmt.Errorf("the path %q leaves its mod", name)
	}
	return &other, other.read()
}

// locate finds the file's mod. Unlike the rest, it is called on the game's goroutine.
func (s *Source) locate() (err error) {
	if err = s.Path.check(); err == nil {
		s.files, s.dir, err = s.folders(s.Path.Mod)
		s.Name = path.Join(s.dir, s.Path.File)
	}
	return err
}

func (s *Source) decode(opener Opener) (content Content, err error) {
	defer recoverAs(&err)
	if err := s.read(); err != nil {
		return nil, err
	}
	content, err = formatOf(s.Path).decode(s)
	if s.Bytes = nil; err != nil {
		return nil, err
	}
	return content, opener.Prepare(content)
}

// recoverAs turns a decoder's panic into an error. Decoders index by what a file claims.
func recoverAs(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("the file is damaged (%v)", fault)
	}
}

func (s *Source) read() error {
	// Opening a named pipe would wait for ever.
	info, err := fs.Stat(s.files, s.Path.File)
	switch {
	case err != nil:
		return s.explain(err)
	case !info.Mode().IsRegular():
		return errors.New("it is not a file")
	case info.Size() > s.Limits.Bytes:
		return fmt.Errorf("the file has %d bytes, more than %d (limits.asset_size)", info.Size(), s.Limits.Bytes)
	}
	file, err := s.files.Open(s.Path.File)
	if err != nil {
		return s.explain(err)
	}
	text := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = text.ReadFrom(interruptible{s.Context.Err, io.LimitReader(file, info.Size())})
	s.Bytes = text.Bytes()
	return s.explain(errors.Join(err, file.Close()))
}

func (s *Source) explain(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no file " + s.Name)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

type interruptible struct {
	cancelled func() error
	source    io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	const mostAtOnce = 1 << 20
	if err := r.cancelled(); err != nil {
		return 0, err
	}
	return r.source.Read(p[:min(len(p), mostAtOnce)])
}
