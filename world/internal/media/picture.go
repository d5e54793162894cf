// Package media decodes images and sounds within limits.
package media

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"

	"sandbox/actors"
)

// PNG decodes an image of at most maxSide pixels a side.
func PNG(ctx context.Context, file []byte, maxSide int) (*actors.Picture, error) {
	size, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, damaged("PNG", err)
	}
	if max(size.Width, size.Height) > maxSide {
		return nil, fmt.Errorf("the image is %d by %d, more than %d pixels a side (limits.image_size)", size.Width, size.Height, maxSide)
	}
	decoded, err := png.Decode(Interruptible(ctx, bytes.NewReader(file)))
	if err != nil {
		return nil, damaged("PNG", err)
	}
	rgba, premultiplied := decoded.(*image.RGBA)
	if !premultiplied {
		rgba = image.NewRGBA(decoded.Bounds())
		draw.Draw(rgba, rgba.Rect, decoded, image.Point{}, draw.Src)
	}
	return &actors.Picture{Width: size.Width, Height: size.Height, Pixels: rgba.Pix}, nil
}

func damaged(format string, err error) error {
	// The PNG decoder has its own words for pixels that stop early.
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) ||
		errors.Is(err, png.FormatError("not enough pixel data")) || errors.Is(err, png.FormatError(io.ErrUnexpectedEOF.Error())) {
		return fmt.Errorf("the %s file is truncated", format)
	}
	return fmt.Errorf("not a valid %s file (%w)", format, err)
}

// Interruptible returns a reader that fails soon after ctx is cancelled, and so stops its decoder.
func Interruptible(ctx context.Context, r io.Reader) io.Reader { return interruptible{ctx.Err, r} }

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
