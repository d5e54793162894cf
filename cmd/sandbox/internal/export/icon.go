package export

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	_ "image/jpeg" // for image.Decode
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"sandbox/cmd/sandbox/internal/project"
)

// chooseIcon takes the first there is of a named file, the icon that the game sets, the project's icon.png
// and one made from the title.
func chooseIcon(file string, p *project.Project, set image.Image, title string) (image.Image, error) {
	const usual = "icon.png"
	if file == "" && set != nil {
		return set, nil
	}
	data, err := fs.ReadFile(p.Files, usual)
	if file != "" {
		data, err = os.ReadFile(file)
	} else if file = filepath.Join(p.Root, usual); errors.Is(err, fs.ErrNotExist) {
		return lettered(title)
	}
	if err != nil {
		return nil, fmt.Errorf("the icon cannot be read: %w", err)
	}
	largest := p.Config.Limits.ImageSize
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && max(size.Width, size.Height) > largest {
		return nil, fmt.Errorf("%s: an icon may be at most %d pixels a side", file, largest)
	}
	icon, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: an icon must be a PNG or JPEG file: %w", file, err)
	}
	return icon, nil
}

var latinLetter = regexp.MustCompile(`[\p{Latin}\p{Greek}\p{Cyrillic}0-9]`)

// lettered draws a title's first letter, on a colour that follows from the title.
func lettered(title string) (image.Image, error) {
	const side = 256
	typeface, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: side * 0.8, DPI: 72})
	if err != nil {
		return nil, err
	}
	icon, sum := image.NewRGBA(image.Rect(0, 0, side, side)), crc32.ChecksumIEEE([]byte(title))
	ground := color.YCbCr{Y: 105, Cb: 64 + uint8(sum)/2, Cr: 64 + uint8(sum>>8)/2}
	draw.Draw(icon, icon.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	letter := cmp.Or(strings.ToUpper(latinLetter.FindString(title)), "►")
	bounds, _ := font.BoundString(face, letter)
	middle := bounds.Min.Add(bounds.Max).Div(fixed.I(2))
	(&font.Drawer{Dst: icon, Src: image.White, Face: face, Dot: fixed.P(side/2, side/2).Sub(middle)}).DrawString(letter)
	return icon, face.Close()
}

// squared fits an icon into a square. A small one is pixel art, and stays sharp.
func squared(icon image.Image, side int) image.Image {
	size := icon.Bounds().Size()
	longer := max(size.X, size.Y, 1)
	var scaler draw.Scaler = draw.CatmullRom
	if 2*longer <= side {
		scaler = draw.NearestNeighbor
	}
	size = size.Mul(side).Div(longer)
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	scaler.Scale(square, image.Rectangle{Max: size}.Add(square.Rect.Max.Sub(size).Div(2)), icon, icon.Bounds(), draw.Src, nil)
	return square
}

func iconFile(icon image.Image, side int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, squared(icon, side)) // only a writer or an empty image makes it fail
	return file.Bytes()
}
