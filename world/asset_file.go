package world

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"sandbox/world/internal/media"
)

// An assetFile is all that a worker needs to read and decode one file.
type assetFile struct {
	path AssetPath
	// shownAs is the file's name in the project.
	shownAs string
	files   fs.FS
	limits  AssetLimits
	script  AssetScript
}

func (f *assetFile) decode(ctx context.Context) (c content, err error) {
	defer func() {
		if fault := recover(); fault != nil { // decoders index by what the file claims
			err = fmt.Errorf("the file is damaged (%v)", fault)
		}
	}()
	text, err := f.read(ctx)
	if err != nil {
		return c, f.explain(err)
	}
	c.fileBytes = len(text)
	switch f.path.extension() {
	case ".png":
		c.picture, err = media.PNG(ctx, text, f.limits.ImageSide)
	case ".wav":
		c.recording, err = media.WAV(text, f.limits.Bytes)
	case ".ogg":
		c.recording, err = media.Ogg(ctx, text, f.limits.Bytes)
	case ".toml":
		c.data, err = parseData(text, f.path, f.shownAs)
	default:
		err = f.script.Compile(text)
	}
	return c, err
}

func (f *assetFile) read(ctx context.Context) ([]byte, error) {
	// Opening a named pipe would wait for ever.
	info, err := fs.Stat(f.files, f.path.File)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > f.limits.Bytes:
		return nil, fmt.Errorf("the file has %d bytes, more than %d (limits.asset_size)", info.Size(), f.limits.Bytes)
	}
	file, err := f.files.Open(f.path.File)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = text.ReadFrom(media.Interruptible(ctx, io.LimitReader(file, info.Size())))
	return text.Bytes(), errors.Join(err, file.Close())
}

func (f *assetFile) explain(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no file " + f.shownAs)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}
