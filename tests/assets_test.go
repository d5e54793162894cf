package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

// assetProject is a project of one mod, "demo", with these files and a few good ones.
func assetProject(t *testing.T, files map[string]string) string {
	t.Helper()
	sky, err := os.ReadFile("cases/assets/modules/sky.png")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{
		"config.toml": "", "secret.toml": "key = 1", "mods/demo/sky.png": string(sky), "mods/demo/cut.png": string(sky[:60]),
		"mods/demo/good.toml": "n = 1", "mods/demo/tree.lua": `return Actor:extend("Tree")`,
	}
	for name, text := range files {
		all["mods/demo/"+name] = text
	}
	return writeFiles(t, all)
}

func TestBadAssetGivesItsPathAndCause(t *testing.T) {
	for _, c := range []struct{ path, text, want string }{
		{"demo:lost.png", "", "there is no file mods/demo/lost.png"},
		{"demo:cut.png", "", "the PNG file is truncated"},
		{"demo:sky.png", "", "64 by 64, more than 63 pixels a side (limits.image_size)"},
		{"demo:long.wav", strings.Repeat("x", 9001), "9001 bytes, more than 9000 (limits.asset_size)"},
		{"demo:noise.ogg", strings.Repeat("x", 99), "not a valid Ogg Vorbis file"},
		{"demo:../../secret.toml", "", "the path leaves its mod"},
		{"demo:/secret.toml", "", "the path leaves its mod"},
		{"demo:link.toml", "", "escapes"},
		{"demo:folder.png", "", "it is not a file"},
		{"dmeo:good.toml", "", `no mod "dmeo" is loaded`},
		{"demo:photo.gif", "x", "an asset is a .png, "},
		{"demo:a.toml", "x = 1\ny = = 2", "mods/demo/a.toml:2: invalid TOML"},
		{"demo:a.toml", "x = " + strings.Repeat("[", 5000), "mods/demo/a.toml:1: nested more than 32 levels"},
		{"demo:a.toml", "[hard]\nart = 3", "mods/demo/a.toml:2: hard.art must be a path"},
		{"demo:a.toml", "[hard]\nok = 'good.toml'\nart = 'cut.png'", `mods/demo/a.toml:3: art: cannot load "demo:cut.png": the PNG`},
		{"demo:a.lua", "return {}", "mods/demo/a.lua must return a class, but returns table"},
		{"demo:a.lua", "\nreturn (", "mods/demo/a.lua:2:"},
		{"demo:a.lua", "\nerror('no')", "mods/demo/a.lua:2: no"},
		{"demo:a.lua", "assets.soft('a.lua'):load()", "cannot load itself"},
		{"demo:a.lua", "return Actor:extend('A', {\nart = assets.hard('lost.png') })", `mods/demo/a.lua:2: art: cannot load "demo:lost.png"`},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			files := map[string]string{"folder.png/empty": "", "init.lua": `
				assets.request({ "` + c.path + `", "good.toml" }, function(loaded, message)
				  gc.collect()
				  print(loaded[1], loaded[2].data.n, gc.count(Asset), message)
				end)`}
			if c.text != "" {
				files[strings.TrimPrefix(c.path, "demo:")] = c.text
			}
			folder := assetProject(t, files)
			if err := os.Symlink("../../secret.toml", filepath.Join(folder, "mods/demo/link.toml")); err != nil && c.want == "escapes" {
				t.Skip(err)
			}
			_, got := checkJSON(t, folder, "--frames", "1", "--set", "limits.image_size=63", "--set", "limits.asset_size=9000")
			if c.path == "demo:cut.png" || strings.Contains(c.text, "cut.png") { // its size would be refused first
				_, got = checkJSON(t, folder, "--frames", "1")
			}
			if got.status != 0 || !strings.HasPrefix(got.stderr, "false\t1\t1\tcannot load \""+c.path+`": `) || !strings.Contains(got.stderr, c.want) {
				t.Error(got)
			}
		})
	}
}

func TestBadLevelChangesNothing(t *testing.T) {
	for entry, want := range map[string]string{
		`class = "ghost.lua"`:           `:4: class of actor 2: cannot load "demo:ghost.lua": there is no file`,
		`class = "Tree"`:                `:4: actor 2: unknown class "Tree"`,
		`x = 1`:                         `:4: actor 2: it has no class`,
		`class = "note.lua"`:            `:4: actor 2: class Note does not extend Actor`,
		"class = 'tree.lua'\nworld = 1": `:4: actor 2: 'world' belongs to the engine`,
		"class = 'tree.lua'\nname = 1":  `:4: actor 2: 'name' must be a string`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			_, got := checkJSON(t, assetProject(t, map[string]string{
				"pit.toml": "[[actor]]\nclass = 'tree.lua'\n\n[[actor]]\n" + entry, "note.lua": `return Object:extend("Note")`,
				"init.lua": `
					local _, message = pcall(game.open, game, "demo:pit.toml")
					gc.collect()
					print(gc.count(), message)`,
			}), "--frames", "1")
			if got.status != 0 || !strings.HasPrefix(got.stderr, "1\t") || !strings.Contains(got.stderr, "mods/demo/pit.toml"+want) {
				t.Error(got)
			}
		})
	}
}

func TestDataAsPeopleSaveIt(t *testing.T) {
	_, got := checkJSON(t, assetProject(t, map[string]string{
		"les données/É 1.TOML": "\ufefftext = '''\r\na\r\nb'''\r\n",
		"init.lua":             `print(assets.soft("demo:les données/É 1.TOML"):load().data.text)`,
	}), "--strict")
	if got.status != 0 || got.stderr != "a\nb\n" {
		t.Error(got)
	}
}

func TestSyncLoadShowsItsChainAndCost(t *testing.T) {
	folder := assetProject(t, map[string]string{
		"boss.toml": "[hard]\nsmall = 'good.toml'\nportrait = 'sky.png'",
		"init.lua": `local Boss = Object:extend("Boss", { stats = assets.hard("boss.toml") })
			game:after(0, function() Boss:new() end)`,
	})
	first, got := checkJSON(t, folder, "--frames", "1")
	second, _ := checkJSON(t, folder, "--frames", "1")
	if len(first.Warnings) != 1 || got.status != 0 || sandbox(t, folder, "check", "--strict").status != 1 {
		t.Fatal(got)
	}
	warning := first.Warnings[0]
	if diff := cmp.Diff([]report.Step{
		{Holder: "class Boss", Via: "hard", Name: "stats", Target: `Asset "demo:boss.toml"`, File: "mods/demo/init.lua", Line: 1},
		{Holder: `Asset "demo:boss.toml"`, Via: "hard", Name: "portrait", Target: `Asset "demo:sky.png"`, File: "mods/demo/boss.toml", Line: 3},
	}, warning.Path); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(warning.Message, "3 files, 16.1 KiB") || warning.BlockedMS <= 0 || warning.Site.Line != 2 {
		t.Error(got)
	}
	second.Warnings[0].BlockedMS = warning.BlockedMS
	if diff := cmp.Diff(first, second); diff != "" {
		t.Errorf("two runs differ in more than their timing:\n%s", diff)
	}
}

func TestActorFromALevelFileWasMadeThere(t *testing.T) {
	r, got := checkJSON(t, assetProject(t, map[string]string{
		"pit.toml": "\n\n[[actor]]\nclass = 'tree.lua'",
		"init.lua": `game:open("pit.toml")
			game:on("actor_spawned", function(tree) last = tree end)`,
	}), "--frames", "1")
	if len(r.Warnings) != 1 || r.Warnings[0].Created.File != "mods/demo/pit.toml" || r.Warnings[0].Created.Line != 3 {
		t.Error(got)
	}
}

func TestVoxelMod(t *testing.T) {
	flags := []string{"mods/voxel", "--strict", "--set", "mod.voxel.radius=1"}
	if _, got := checkJSON(t, root, flags...); got.status != 0 {
		t.Error(got)
	}
	r, got := checkJSON(t, root, append(flags, "--set", "mod.voxel.leaky=true")...)
	if len(r.Findings) != 1 || r.Findings[0].Kind != report.SharedCycle || !strings.Contains(r.Findings[0].Help, "streamer.lua") {
		t.Error(got)
	}
	if got := sandbox(t, root, "test", "mods/voxel"); got.status != 0 {
		t.Error(got)
	}
}
