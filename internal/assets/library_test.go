package assets_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sandbox/internal/assets"
	"sandbox/lifetime"
)

// A host makes a bare object of each file, while it has room.
type host struct {
	*assets.Library
	heap        *lifetime.Heap
	files       fstest.MapFS
	frame, room int
}

type object struct{ lifetime.Object }

func (*object) Identify() lifetime.Identity { return lifetime.Identity{Kind: lifetime.KindObject} }
func (*object) BeginDestroy()               {}
func (*object) FinishDestroy()              {}

func (h *host) Frame() int                           { return h.frame }
func (*host) Here() *lifetime.Site                   { return nil }
func (h *host) Folder(string) (fs.FS, string, error) { return h.files, "", nil }
func (h *host) Opener(assets.Path) assets.Opener     { return h }
func (*host) Arrived(assets.Arrival)                 {}
func (*host) NeedsFile() bool                        { return true }
func (*host) Prepare(assets.Content) error           { return nil }
func (*host) Build(assets.Content) bool              { return false }

func (h *host) Charge(bytes int) error {
	if bytes > h.room {
		return errors.New("no room")
	}
	h.room -= bytes
	return nil
}

func (h *host) Open(file *assets.File) (func(), error) {
	file.Object = &object{}
	return func() { h.heap.Add(file.Object, nil, lifetime.Origin{}) }, nil
}

func newHost(t *testing.T, files map[string]string) *host {
	h := &host{heap: lifetime.NewHeap(), files: fstest.MapFS{}, room: 1 << 20}
	for name, text := range files {
		h.files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	h.Library = assets.NewLibrary(h.heap, h)
	h.Limits = assets.Limits{Bytes: 1000, ImageSide: 3}
	t.Cleanup(h.Close)
	return h
}

// glass is one row of pixels, of which the first is half-transparent red.
func glass(t *testing.T, width int) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, 1))
	picture.Set(0, 0, color.NRGBA{R: 255, A: 128})
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAFileLoadsWithWhatItNeeds(t *testing.T) {
	h := newHost(t, map[string]string{"a.toml": `hard.next = "art/b.toml"`, "art/b.toml": `hard.image = "./c.png"`, "art/c.png": glass(t, 3)})
	_, cost, err := h.Load(assets.Path{File: "a.toml"})
	if err != nil || cost.Files != 3 || cost.Largest.Path.File != "a.toml" {
		t.Fatalf("got %+v, %v", cost, err)
	}
	pixels := h.Find(assets.Path{File: "art/c.png"}).Content.(assets.Image).Pixels
	if !slices.Equal(pixels, []byte{128, 0, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0}) {
		t.Errorf("the pixels are not premultiplied: %v", pixels)
	}
}

func TestRefusals(t *testing.T) {
	h := newHost(t, map[string]string{
		"wide.png": glass(t, 4)[:40], "text.png": "this is no picture", "big.toml": strings.Repeat("#", 1001), "needy.toml": `hard.a = "gone.wav"`,
	})
	for name, want := range map[string]string{
		"wide.png":                  "4 by 1, more than 3 pixels a side (limits.image_size)",
		"text.png":                  "not a valid PNG file",
		"big.toml":                  "more than 1000 (limits.asset_size)",
		"needy.toml":                `needy.toml:1: a: cannot load "gone.wav": there is no file gone.wav`,
		"../out.png":                "leaves its mod",
		"a.exe":                     "an asset is a .png",
		strings.Repeat("x", 100000): `xxx...": the path has more than 4096 bytes`,
	} {
		if _, _, err := h.Load(assets.Path{}.Resolve(name)); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 300 {
			t.Errorf("got %.300v, want %q", err, want)
		}
	}
}

func TestEveryTruncationOfAnImageIsNoticed(t *testing.T) {
	file := []byte(glass(t, 3))
	for length := range len(file) {
		if _, err := assets.Decode("a.png", file[:length], assets.Limits{ImageSide: 3}); err == nil || !strings.Contains(err.Error(), "truncated") {
			t.Fatalf("cut to %d of %d bytes: %v", length, len(file), err)
		}
	}
}

func TestOnceAFileDoesNotFitTheRestOfThatFrameFailsToo(t *testing.T) {
	h := newHost(t, map[string]string{"a.png": glass(t, 3), "b.png": glass(t, 3), "c.png": glass(t, 1)})
	h.room = 20
	var got []string
	h.Request([]assets.Path{{File: "a.png"}, {File: "b.png"}, {File: "c.png"}}, 0, assets.Receiver{Node: &object{}, Receive: func(results []assets.Result) {
		for _, result := range results {
			got = append(got, fmt.Sprint(result.Err))
		}
	}})
	h.frame++
	h.Deliver()
	if want := []string{"<nil>", `cannot load "b.png": no room`, `cannot load "c.png": no room`}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if _, _, err := h.Load(assets.Path{File: "c.png"}); err != nil {
		t.Errorf("afterwards a file that fits gives %v", err)
	}
}
