package project

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func inMemory(prefix string, set files) fstest.MapFS {
	memory := fstest.MapFS{}
	for name, text := range set {
		memory[prefix+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return memory
}

func writeZip(t *testing.T, name string, content fs.FS) {
	t.Helper()
	file, err := os.Create(name)
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, archive.AddFS(content))
	must(t, archive.Close())
	must(t, file.Close())
}

func read(t *testing.T, files fs.FS, name string) string {
	t.Helper()
	text, err := fs.ReadFile(files, name)
	must(t, err)
	return string(text)
}

func TestAFolderAZipAndMemoryAreAlike(t *testing.T) {
	enter(t, game())
	writeZip(t, "flat.zip", inMemory("", game()))
	fromFinder := inMemory("my game/", game())
	fromFinder["__MACOSX/my game/._config.toml"] = &fstest.MapFile{}
	writeZip(t, "Finder.ZIP", fromFinder)
	memory, err := LoadFS("download", inMemory("", game()), nil)
	must(t, err)
	want := load(t, ".")
	for _, p := range []*Project{memory, load(t, "flat.zip"), load(t, "Finder.ZIP")} {
		same(t, p.Settings(), want.Settings())
		same(t, read(t, p.Mods[0].Files, "init.lua"), "-- arena")
		same(t, read(t, p.Files, "mods/arena/init.lua"), "-- arena")
		same(t, p.OnDisk, !want.OnDisk)
	}
}

func TestZipsOfOtherThings(t *testing.T) {
	enter(t, files{"cut.zip": "PK"})
	writeZip(t, "radar.zip", inMemory("", files{"init.lua": ""}))
	writeZip(t, "typo.zip", inMemory("", files{"config.toml": "\n[gam]"}))
	same(t, load(t, "radar.zip").Config.Game.Mods, []string{"radar"})
	refused(t, "typo.zip", nil, `typo.zip/config.toml:2: unknown table "gam"; did you mean "game"?`)
	refused(t, "cut.zip", nil, "cut.zip: this is not a zip archive, or it is damaged")
}

func TestClutterIsNoMod(t *testing.T) {
	enter(t, game(), files{
		"mods/__MACOSX/arena/._init.lua": "", "mods/$RECYCLE.BIN/x": "", "mods/@eaDir/x": "", "mods/node_modules/x/init.lua": "",
		"mods/removed/.DS_Store": "", "mods/gone/Thumbs.db": "",
	})
	must(t, os.Mkdir("mods/New folder", 0o750))
	same(t, load(t, ".").Config.Game.Mods, []string{"arena", "zoom", "killcam"})
}

func TestLinksThatEndInsideTheModAreFollowed(t *testing.T) {
	enter(t, game(), files{"mods/arena/lib/a.lua": "inside", "secret.lua": ""})
	top, err := os.Getwd()
	must(t, err)
	for link, target := range map[string]string{
		"file.lua": filepath.Join(top, "mods/arena/lib/a.lua"), "folder": filepath.Join(top, "mods/arena/lib"),
		"back.lua": "../arena/lib/a.lua", "out.lua": filepath.Join(top, "secret.lua"), "up": top,
	} {
		must(t, os.Symlink(target, "mods/arena/"+link))
	}
	files := load(t, ".").Mods[0].Files
	for _, name := range []string{"file.lua", "folder/a.lua", "back.lua"} {
		same(t, read(t, files, name), "inside")
		_, err := fs.Stat(files, name)
		must(t, err)
	}
	if _, err := fs.Stat(files, "folder/absent.lua"); !os.IsNotExist(err) {
		t.Errorf("a missing file behind a link gives %v", err)
	}
	for _, name := range []string{"out.lua", "up/secret.lua"} {
		if _, err := fs.ReadFile(files, name); err == nil {
			t.Errorf("read %s", name)
		}
	}
}
