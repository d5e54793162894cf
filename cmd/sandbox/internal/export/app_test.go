package export

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"testing"

	"sandbox/cmd/internal/dist"
)

func TestAppForMacOS(t *testing.T) {
	g := &Game{name: "a-b", icon: image.NewRGBA(image.Rect(0, 0, 16, 8)), bundle: []byte("data")}
	g.Title = "A & <B>"
	written, err := g.Write(t.TempDir(), dist.Target{System: "darwin", Arch: "arm64"}, []dist.File{{Data: []byte("program")}})
	must(t, err)
	archive, err := zip.OpenReader(written.Folder + ".zip")
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	names, err := fs.Glob(archive, "*/a-b.app/Contents")
	if err != nil || len(names) != 1 {
		t.Fatalf("no app: %v, %v", names, err)
	}
	read := func(name string) []byte {
		data, err := fs.ReadFile(archive, names[0]+"/"+name)
		must(t, err)
		return data
	}

	var list struct {
		Values []string `xml:"dict>string"`
	}
	must(t, xml.Unmarshal(read("Info.plist"), &list))
	if !slices.Contains(list.Values, g.Title) || !slices.Contains(list.Values, "a-b") {
		t.Errorf("Info.plist has %q", list.Values)
	}
	if string(read("MacOS/a-b")) != "program" || string(read("Resources/game.data")) != "data" {
		t.Error("the program must be left as it was signed, with the game apart")
	}
	if info, err := fs.Stat(archive, names[0]+"/MacOS/a-b"); err != nil || info.Mode()&0o111 != 0o111 {
		t.Errorf("the program cannot be run: %v", err)
	}
	icons := read("Resources/icon.icns")
	size, err := png.DecodeConfig(bytes.NewReader(icons[16:]))
	if err != nil || size.Width != 512 || size.Height != 512 || int(binary.BigEndian.Uint32(icons[4:])) != len(icons) {
		t.Errorf("the icon is %v (%v), after %q", size, err, icons[:16])
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
