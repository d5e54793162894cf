package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

type files map[string]string

// enter writes files into a new folder and makes it the current one.
func enter(t *testing.T, sets ...files) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, set := range sets {
		for name, text := range set {
			must(t, os.MkdirAll(filepath.Dir(name), 0o750))
			must(t, os.WriteFile(name, []byte(text), 0o600))
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, path string, sets ...string) *Project {
	t.Helper()
	p, err := Load(path, sets)
	must(t, err)
	t.Cleanup(func() { must(t, p.Close()) })
	return p
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func game() files {
	return files{
		"config.toml":           "",
		"mods/arena/init.lua":   "-- arena",
		"mods/killcam/init.lua": "",
		"mods/killcam/mod.toml": "depends = ['arena']\noptional_depends = ['zoom', 'absent']\n" +
			"[settings]\nleaky = false\nspeed = 2\nlabel = 'cam'\ntags = ['a']\nkeys = { up = 'w', down = 's' }\n",
		"mods/zoom/init.lua": "",
		"mods/README.md":     "",
		"mods/.git/HEAD":     "",
	}
}

func TestLoadOrder(t *testing.T) {
	enter(t, game())
	for list, want := range map[string]string{
		"":                         "arena zoom killcam",
		`["killcam"]`:              "arena killcam",
		`["zoom", "arena"]`:        "zoom arena",
		"[killcam,zoom]":           "arena zoom killcam",
		"zoom, killcam":            "zoom arena killcam",
		"[]":                       "",
		`["arena", "killcam"] # x`: "arena killcam",
	} {
		sets := []string{"mod.killcam.leaky=true"}
		if list != "" {
			sets = append(sets, "game.mods="+list)
		}
		same(t, strings.Join(load(t, ".", sets...).Config.Game.Mods, " "), want)
	}
	same(t, load(t, ".").Mods[2].Depends, []string{"arena", "zoom"})
	same(t, load(t, ".", "game.mods=killcam").Mods[1].Depends, []string{"arena"})
}

func TestLaterSettingsWin(t *testing.T) {
	enter(t, game(), files{"config.toml": "version = 1\n[game]\nseed = 7\ntick_rate = 30\n[limits]\nobjects = 5e6\n" +
		"[mod.killcam]\nspeed = 2.5\nkeys.up = 'i'\n[mod.arena]\nanything = 1\n[[mod.arena.waves]]\nsize = 3\n"})
	p := load(t, ".", "game.seed=8", "game.seed = -9", "window.title=1984", "report.allow=123456789012", "report.grace=2",
		"mod.killcam.label=true", "mod.killcam.keys.down=k", "mod.killcam.tags=[x,y]", "mod.arena.word=a=b")
	want := DefaultConfig()
	want.Game = Game{Mods: []string{"arena", "zoom", "killcam"}, TickRate: 30, Seed: -9}
	want.Window.Title, want.Limits.Objects = "1984", 5_000_000
	want.Report = Report{Grace: 2, Patience: 60, Allow: []string{"123456789012"}}
	same(t, p.Config, want)
	same(t, p.Mods[0].Settings, table{"anything": int64(1), "word": "a=b", "waves": []value{table{"size": int64(3)}}})
	same(t, p.Mods[2].Settings, table{
		"leaky": false, "speed": 2.5, "label": "true", "tags": []value{"x", "y"}, "keys": table{"up": "i", "down": "k"},
	})
}

func TestSettingsRoundTrip(t *testing.T) {
	enter(t, game(), files{"config.toml": "[window]\ntitle = \"a \\\"b\\\"\\n\\u007f é\"\n[gc]\ninterval = 1e-7\n" +
		"[mod.arena]\n'a=b.c' = [{ x = inf }, [1, 2.0]]\nempty = {}\n[mod.killcam.keys]\nup = ''\n"})
	first := load(t, ".", "game.mods=killcam")
	must(t, os.WriteFile("config.toml", nil, 0o600))
	second := load(t, ".", first.Settings()...)
	same(t, second.Config, first.Config)
	for i := range first.Mods {
		same(t, second.Mods[i].Settings, first.Mods[i].Settings)
	}
	if !slices.Contains(first.Settings(), "game.tick_rate=60") {
		t.Errorf("defaults are missing from %q", first.Settings())
	}
}

func TestSettingsWith(t *testing.T) {
	enter(t, game())
	mod := load(t, ".").Mods[2]
	changed, err := mod.SettingsWith(table{"keys": table{"up": "i"}, "tags": table{}})
	must(t, err)
	same(t, changed["keys"], value(table{"up": "i", "down": "s"}))
	same(t, changed["tags"], value([]value{}))
	same(t, mod.Settings["keys"], value(table{"up": "w", "down": "s"}))
	_, err = mod.SettingsWith(table{"leeky": true})
	same(t, err.Error(), `unknown setting "mod.killcam.leeky"; did you mean "leaky"?`)
}

func TestKindsOfPath(t *testing.T) {
	enter(t, game(), files{
		"config.toml": "game = { seed = 5, mods = ['zoom'] }", "my é/one.lua": "",
		"lone/cam/init.lua": "", "lone/cam/mod.toml": "depends = ['base']",
		"lone/base-1.0/init.lua": "", "lone/base-1.0/mod.toml": "name = 'base'", "lone/junk/mod.toml": "???",
		"own/init.lua": "", "own/config.toml": "game.seed = 6",
	})
	type outline struct {
		Root, Script string
		Seed         int64
		Dirs         []string
	}
	for path, want := range map[string]outline{
		".":             {".", "", 5, []string{"mods/zoom"}},
		"mods/killcam/": {".", "", 5, []string{"mods/arena", "mods/killcam"}},
		"lone/cam":      {"lone/cam", "", 1, []string{"../base-1.0", "."}},
		"own":           {"own", "", 6, []string{"."}},
		"my é/one.lua":  {"my é", "one.lua", 1, nil},
	} {
		p := load(t, path)
		got := outline{Root: filepath.ToSlash(p.Root), Script: p.Script, Seed: p.Config.Game.Seed}
		for _, mod := range p.Mods {
			got.Dirs = append(got.Dirs, mod.Dir)
		}
		same(t, got, want)
	}
	same(t, load(t, "my é/one.lua", "gc.every_frame=true").Config.GC.EveryFrame, true)
	t.Chdir("mods/arena")
	same(t, load(t, ".").Mods[0].Dir, "mods/arena")
}

func TestBrokenModThatIsOffIsIgnored(t *testing.T) {
	enter(t, game(), files{"mods/draft/mod.toml": "[", "config.toml": "game.mods = ['arena']\nmod.draft.x = 1"})
	same(t, load(t, ".").Config.Game.Mods, []string{"arena"})
}

func TestFilesStayInTheMod(t *testing.T) {
	enter(t, game())
	must(t, os.Symlink("../../config.toml", "mods/arena/link"))
	mod := load(t, ".").Mods[0]
	text, err := fs.ReadFile(mod.Files, "init.lua")
	must(t, err)
	same(t, string(text), "-- arena")
	for _, name := range []string{"link", "../zoom/init.lua"} {
		if _, err := fs.ReadFile(mod.Files, name); err == nil {
			t.Errorf("read %s", name)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const clean = "[window]\ntitle = '''é\nb'''\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	for _, text := range []string{"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), wide} {
		enter(t, files{"config.toml": text})
		same(t, load(t, ".").Config.Window.Title, "é\nb")
	}
}

func TestLocate(t *testing.T) {
	enter(t, files{
		".git/HEAD": "", "game/config.toml": "", "game/spec/a.lua": "", "game/mods/m/spec/a.lua": "", "game/mods/m/.git": "",
		"game/lib/.git/HEAD": "", "game/lib/a.lua": "",
		"mod/mod.toml": "", "mod/spec/a.lua": "", "lib/init.lua": "", "lib/spec/a.lua": "", "plain/a.lua": "",
	})
	for path, want := range map[string]Place{
		"game/spec/a.lua":        {Project: "game"},
		"game/mods/m/spec/a.lua": {Project: "game", Mod: filepath.FromSlash("game/mods/m")},
		"game/lib/a.lua":         {},
		"mod/spec":               {Mod: "mod"},
		"lib/spec/a.lua":         {Library: "lib"},
		"plain/a.lua":            {},
	} {
		got, err := Locate(path)
		must(t, err)
		same(t, got, want)
	}
	_, err := Locate("absent")
	if _, ok := errors.AsType[*Error](err); !ok {
		t.Errorf("got %v for a missing file", err)
	}
}
