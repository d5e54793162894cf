package project

import (
	"path/filepath"
	"strings"
	"testing"
)

func refused(t *testing.T, path string, sets []string, want string) {
	t.Helper()
	p, err := Load(path, sets)
	if err == nil {
		must(t, p.Close())
		t.Errorf("accepted; want %s", want)
	} else if got := err.Error(); got != want && filepath.ToSlash(got) != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestBadConfig(t *testing.T) {
	for text, want := range map[string]string{
		"[game]\nseed =\n":                     `2: invalid TOML: expected value but found '\n' instead`,
		"[game\nseed = 1\n":                    `1: invalid TOML: expected '.' or ']' to end table name, but got '\n' instead`,
		"[gc]\r\nslice = 1\r\nslice = 2\r\n":   `3: invalid TOML: Key 'gc.slice' has already been defined.`,
		"[game]\n\ntickrate = 30":              `3: unknown key "game.tickrate"; did you mean "game.tick_rate"?`,
		"[game]\nSeed = 3":                     `2: unknown key "game.Seed"; did you mean "game.seed"?`,
		"[gc]\ngrace = 3":                      `2: unknown key "gc.grace"; did you mean "report.grace"?`,
		"\nseed = 3":                           `2: unknown key "seed"; did you mean "game.seed"?`,
		"[report]\ncolour = 3":                 `2: unknown key "report.colour"; the keys of [report] are grace, patience, allow`,
		"\n[limit]":                            `2: unknown table "limit"; did you mean "limits"?`,
		"\n[mods.killcam]\nleaky = true":       `2: unknown table "mods"; did you mean "mod"?`,
		"\n\ngame.x.y = 1":                     `3: unknown key "game.x"; the keys of [game] are mods, tick_rate, seed, date`,
		"\n[[game]]\nseed = 1":                 `2: game must be a table, written [game], not [{seed = 1}]`,
		"[gc]\nverify = 'yes'":                 `2: gc.verify must be true or false, not the string "yes"`,
		"[gc]\ninterval = nan":                 `2: gc.interval must be a number of seconds from 0 to 1e12, not nan`,
		"[report]\ngrace = -1":                 `2: report.grace must be a number of seconds from 0 to 1e12, not -1`,
		"\ngame = { tick_rate = 0 }":           `2: game.tick_rate must be a whole number from 1 to 10000, not 0`,
		"[game]\nseed = 1.5":                   `2: game.seed must be a whole number or "random", not 1.5`,
		"[limits]\nmemory = inf":               `2: limits.memory must be a whole number of at least 1, not inf`,
		"[game]\nmods = [\n1,\n]":              `2: game.mods must be a list of strings, not [1]`,
		"[game]\nmods = [\n'zoom',\n'arna']":   `4: game.mods names unknown mod "arna"; did you mean "arena"?`,
		"game.mods = ['zoom', 'zoom']":         `1: game.mods names "zoom" twice`,
		"\n[mod.kilcam]":                       `2: settings for unknown mod "kilcam"; did you mean "killcam"?`,
		"[mod]\nleaky = true":                  `2: mod.leaky must be a table of one mod's settings; a setting's key is mod.NAME.SETTING`,
		"[mod.killcam]\nleeky = true":          `2: unknown setting "mod.killcam.leeky"; did you mean "leaky"?`,
		"[mod.killcam]\nleaky = 1":             `2: mod.killcam.leaky must be true or false, not 1`,
		"[mod.killcam]\nspeed = nan":           `2: mod.killcam.speed holds nan, which is not a number`,
		"[mod.killcam.keys]\n\nleft = 'a'":     `3: unknown setting "mod.killcam.keys.left"; the settings are down, up`,
		"[mod.arena]\nwhen = [2020-01-01]":     `2: mod.arena.when holds a date or time, which Lua does not have; put it in quotes`,
		"abc = 1\nversion = 2":                 `2: this file has format version 2, but this Sandbox reads only version 1; upgrade Sandbox`,
		"version = '1.0'":                      `1: version is that of the file's format and must be 1, not the string "1.0"`,
		"[window]\ntitle = ['\u009b\u202e2J']": `2: window.title must be a string, not ["\u009b\u202e2J"]`,
	} {
		enter(t, game(), files{"config.toml": text})
		refused(t, ".", nil, "config.toml:"+want)
	}
}

func TestBadSet(t *testing.T) {
	enter(t, game())
	for set, want := range map[string]string{
		"gc.verify":              `expected key=value, such as gc.every_frame=true`,
		"=1":                     `expected key=value, such as gc.every_frame=true`,
		"gc.verify=":             `gc.verify must be true or false, not the string ""`,
		"gc.evry_frame=true":     `unknown key "gc.evry_frame"; did you mean "gc.every_frame"?`,
		"gane.seed=1":            `unknown table "gane"; did you mean "game", as in game.seed?`,
		"gc=1":                   `gc must be a table, written [gc], not 1`,
		"game.seed.x=1":          `game.seed must be a whole number or "random", not a table`,
		"game.seed=1e99":         `game.seed must be a whole number or "random", not 1e+99`,
		"game.mods=physics":      `game.mods names unknown mod "physics"; the mods in mods are arena, killcam, zoom`,
		"mod.killcam.leaky=ture": `mod.killcam.leaky must be true or false, not the string "ture"`,
	} {
		refused(t, ".", []string{set}, "--set "+set+": "+want)
	}
	refused(t, ".", []string{"gc.slice=\x1b[2J\xff"}, `--set gc.slice=\x1b[2J\xff: not valid UTF-8`)
	refused(t, "mods/arena/init.lua", []string{"mod.arena.x=1"},
		`--set mod.arena.x=1: settings for unknown mod "arena"; a single file runs with no mods`)
}

func TestBadManifest(t *testing.T) {
	for text, want := range map[string]string{
		"\ndepend = []":                      `2: unknown key "depend"; did you mean "depends"?`,
		"depends = 'zoom'":                   `1: depends must be a list of strings, not the string "zoom"`,
		"depends = [\n'zoom',\n'zom',\n]":    `3: mod "arena" depends on "zom", which is missing; did you mean "zoom"?`,
		"depends = ['arena']":                `1: circular dependency: arena -> arena`,
		"name = 'a.b'":                       `1: name must be a string that is not empty and has none of . : / \, not the string "a.b"`,
		"settings = 3":                       `1: settings must be a table, not 3`,
		"[settings]\nx = 1\ny = { z = nan }": `3: settings.y.z holds nan, which is not a number`,
		"version = 3":                        `1: this file has format version 3, but this Sandbox reads only version 1; upgrade Sandbox`,
	} {
		enter(t, game(), files{"mods/arena/mod.toml": text})
		refused(t, ".", nil, "mods/arena/mod.toml:"+want)
	}
}

func TestBadLayout(t *testing.T) {
	for want, extra := range map[string]files{
		`mods/killcam/mod.toml:1: circular dependency: arena -> killcam -> arena`:                                           {"mods/arena/mod.toml": "optional_depends = ['killcam']"},
		`mods/copy/mod.toml:2: two mods are named "arena": this one and mods/arena`:                                         {"mods/copy/mod.toml": "\nname = 'arena'"},
		`mods/killcam/mod.toml:1: mod "killcam" depends on "arena", which is missing; the mod in mods/arena is named "pit"`: {"mods/arena/mod.toml": "name = 'pit'"},
		`mods/art/init.lua: this file is missing, and every mod needs one`:                                                  {"mods/art/ship.png": ""},
	} {
		enter(t, game(), extra)
		refused(t, ".", nil, want)
	}
	refused(t, "mods", nil, "mods: this folder is neither a project (it has no config.toml) nor a mod (it has no init.lua) nor a LÖVE game (it has no main.lua)")
	refused(t, "config.toml", nil, "config.toml: not a Lua file; give a project's folder, a mod's folder, a LÖVE game or a .lua file")
}

func TestNesting(t *testing.T) {
	for _, deep := range []string{"a=" + strings.Repeat("{a=", 20_000), strings.Repeat("a.", 20_000) + "a=1"} {
		enter(t, files{"config.toml": "\n" + deep})
		refused(t, ".", nil, "config.toml:2: nested more than 32 levels deep")
	}
	noise := strings.Repeat("[{.", 50)
	enter(t, game(), files{"config.toml": strings.ReplaceAll(`[mod.arena] # N
a = ["\"N", 'N', """N"
N"""", '''N'
N''', `+strings.Repeat("[0.5], ", 50)+"]", "N", noise)})
	same(t, len(load(t, ".").Mods[0].Settings["a"].([]value)), 54)
}
