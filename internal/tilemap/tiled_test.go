package tilemap

import (
	"bytes"
	"compress/gzip"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"sandbox/internal/geom"
)

const debianExamples = "/usr/share/doc/tiled/examples"

// tiled runs one of Tiled's programs without a display.
func tiled(t *testing.T, program string, args ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+t.TempDir(), "XDG_RUNTIME_DIR="+t.TempDir())
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
}

// examples unpacks Tiled's example maps beside those in testdata, and returns the orthogonal ones.
func examples(t *testing.T) (folder string, maps []string) {
	if _, err := os.Stat(debianExamples); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal("Debian's tiled is not installed")
		}
		t.Skip("Debian's tiled is not installed")
	}
	folder = t.TempDir()
	for _, from := range []string{debianExamples, "testdata"} {
		must(t, os.CopyFS(folder, os.DirFS(from)))
	}
	must(t, filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(name)
		must(t, err)
		if unpacked, packed := strings.CutSuffix(name, ".gz"); packed {
			in, err := gzip.NewReader(bytes.NewReader(text))
			must(t, err)
			text, err = io.ReadAll(in)
			must(t, err)
			name = unpacked
			must(t, os.WriteFile(name, text, 0o644))
		}
		if filepath.Ext(name) == ".tmx" && regexp.MustCompile(`<map [^>]*"orthogonal"`).Match(text) {
			maps = append(maps, filepath.ToSlash(name[len(folder)+1:]))
		}
		return nil
	}))
	if len(maps) < 15 {
		t.Fatalf("found only these maps: %v", maps)
	}
	return folder, maps
}

func readPNG(t *testing.T, name string) image.Image {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	picture, err := png.Decode(bytes.NewReader(text))
	must(t, err)
	return picture
}

// paint draws a whole map in software.
func paint(t *testing.T, folder string, m *Map, bounds image.Rectangle) *image.RGBA {
	var pictures []*image.NRGBA
	var sizes []Size
	for _, i := range m.Images {
		source := readPNG(t, filepath.Join(folder, i.File))
		picture := image.NewNRGBA(source.Bounds())
		draw.Draw(picture, picture.Rect, source, image.Point{}, draw.Src)
		i.KeyOut(picture.Pix)
		pictures, sizes = append(pictures, picture), append(sizes, Size{picture.Rect.Dx(), picture.Rect.Dy()})
	}
	out, layout := image.NewRGBA(bounds), NewLayout(m, sizes)
	for _, layer := range m.Layers {
		if !layer.Visible {
			continue
		}
		flat := *layer
		flat.Parallax = geom.Point{X: 1, Y: 1} // tmxrasterizer has no camera
		layout.Draw(&flat, &layer.Grid, View{Area: geom.Rect{W: float64(bounds.Dx()), H: float64(bounds.Dy())}}, func(p Piece) {
			// The library misplaces a part that is moved by whole pixels, so none quite is.
			at := p.At.Translate(1e-6-p.Part.X, -p.Part.Y)
			part := image.Rect(int(p.Part.X), int(p.Part.Y), int(p.Part.X+p.Part.W), int(p.Part.Y+p.Part.H))
			var options draw.Options
			if opacity := layer.Tint.A * p.Opacity; opacity < 1 {
				options.SrcMask = image.NewUniform(color.Alpha{uint8(opacity*255 + 0.5)})
			}
			draw.NearestNeighbor.Transform(out, f64.Aff3{at.A, at.B, at.X, at.C, at.D, at.Y}, pictures[p.Image], part, draw.Over, &options)
		})
	}
	return out
}

// differingShare returns the share of pixels that have no match at the same place in the reference, or
// within slack pixels of it.
func differingShare(got *image.RGBA, reference image.Image, slack int) float64 {
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, reference, image.Point{}, draw.Src)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
	matches := func(x, y int) bool {
		a := got.RGBAAt(x, y)
		for i := range (2*slack + 1) * (2*slack + 1) {
			b := want.RGBAAt(x+(i+slack)%(2*slack+1)-slack, y+(i/(2*slack+1)+slack)%(2*slack+1)-slack)
			if near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) && near(a.A, b.A) {
				return true
			}
		}
		return false
	}
	differing := 0
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if !matches(x, y) {
				differing++
			}
		}
	}
	return float64(differing) / float64(got.Rect.Dx()*got.Rect.Dy())
}

// hideOutlines hides the objects that only the editor draws.
func hideOutlines(t *testing.T, file string) {
	text, err := os.ReadFile(file)
	must(t, err)
	text = regexp.MustCompile(`<object [^>]*>`).ReplaceAllFunc(text, func(tag []byte) []byte {
		if regexp.MustCompile(` (gid|template|visible)=`).Match(tag) {
			return tag
		}
		return append([]byte(`<object visible="0" `), tag[len("<object "):]...)
	})
	must(t, os.WriteFile(file, text, 0o644))
}

func TestExamplesDrawAsTiledDrawsThem(t *testing.T) {
	folder, maps := examples(t)
	for _, name := range maps {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(folder, name)
			hideOutlines(t, file)
			m, reference := readFrom(t, os.DirFS(folder), name), file
			if slices.ContainsFunc(m.Files, func(name string) bool { return filepath.Ext(name) == ".tx" }) {
				reference += ".tmx" // tmxrasterizer does not read templates
				tiled(t, "tiled", "--detach-templates", "--export-map", "tmx", file, reference)
			}
			tiled(t, "tmxrasterizer", "--no-smoothing", reference, file+".png")
			want := readPNG(t, file+".png")
			// Objects lie between pixels, which two rasterizers round differently. Cells must match exactly.
			slack, allowed := 0, 0.0
			for _, layer := range m.Layers {
				if len(layer.drawn) > 0 {
					slack, allowed = 1, 0.001
				}
			}
			if share := differingShare(paint(t, folder, m, want.Bounds()), want, slack); share > allowed {
				t.Errorf("%.3f%% of the pixels differ", 100*share)
			}
		})
	}
}

func TestJSONGivesTheSameMapAsXML(t *testing.T) {
	folder, _ := examples(t)
	for _, name := range []string{"features.tmx", "orthogonal-outside.tmx", "sewers.tmx", "sticker-knight/map/sandbox.tmx"} {
		exported := strings.TrimSuffix(name, "tmx") + "tmj"
		tiled(t, "tiled", "--export-map", "json", filepath.Join(folder, name), filepath.Join(folder, exported))
		want, got := readFrom(t, os.DirFS(folder), name), readFrom(t, os.DirFS(folder), exported)
		want.bytes, got.bytes = 0, 0
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(Map{}, Layer{}, Object{}, Tileset{}, Tile{}, frame{}), cmpopts.IgnoreTypes(Position{}), cmpopts.EquateApprox(1e-6, 1e-6)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}
