package tests

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"sandbox/lifetime/report"
)

// crowdProject has a mod that keeps, through a library, every actor that another mod spawns.
func crowdProject(t *testing.T, radar string) string {
	return writeFiles(t, map[string]string{
		"config.toml":         "",
		"mods/radar/init.lua": "local set = require('lib.set')\ngame:on('actor_spawned', function(a) set.add(a) end)\n" + radar,
		"mods/radar/lib/set.lua": `local all = {}
return { add = function(v) all[v] = true end, remove = function(v) all[v] = nil end }`,
		"mods/arena/init.lua": `local Enemy, Arena = Actor:extend("Enemy"), Level:extend("Arena")
function Arena:begin_play() for _ = 1, 10000 do self:spawn(Enemy, { loot = {} }):destroy() end end
game:open(Arena)`,
	})
}

func TestTenThousandZombiesThroughALibrary(t *testing.T) {
	t.Parallel()
	folder := crowdProject(t, "")
	r, got := checkJSON(t, folder)
	if len(r.Findings) != 1 || r.Findings[0].Caller == nil {
		t.Fatal(got)
	}
	f := r.Findings[0]
	if f.Count != 10000 || f.Retained.Objects != 10000 || f.Retained.Tables != 10000 || f.HeldBy != "radar" || f.MadeBy != "arena" ||
		f.Site.File != "mods/radar/lib/set.lua" || f.Caller.File != "mods/radar/init.lua" || f.Caller.Line != 2 {
		t.Error(got)
	}
	if text := sandbox(t, folder, "check").stdout; strings.Count(text, "\n") > 30 {
		t.Errorf("the report is long:\n%s", text)
	}
	if !strings.Contains(f.Help, `on the Enemy's "end_play", with set.remove`) {
		t.Error(f.Help)
	}
	if got := sandbox(t, crowdProject(t, "game:on('actor_spawned', function(a) a:on('end_play', set.remove) end)"), "check"); got.status != 0 {
		t.Errorf("the help does not work: %s", got)
	}
}

func TestFingerprintsFollowTheCause(t *testing.T) {
	t.Parallel()
	const script = `local world, Enemy = game:open(Level), Actor:extend("Enemy")
local function corpse(class) local e = world:spawn(class or Enemy) e:destroy() return e end
--edit
FIRST = corpse()
SECOND = corpse()
OTHER = corpse(Actor)
LIST, BY_NAME, SET = {}, {}, {}
table.insert(LIST, corpse())
table.insert(LIST, corpse())
local named = corpse() BY_NAME[named.name] = named
SET[corpse()] = true
local captured = corpse() game:on("x", function() return captured end)
PIN = ref.strong(corpse())
corpse(Enemy:extend("Boss")):add_to_root()`
	fingerprints := func(script string, args ...string) (all []string, status int) {
		r, got := checkJSON(t, writeFiles(t, map[string]string{"main.lua": script}), append(args, "main.lua")...)
		slices.SortFunc(r.Findings, func(a, b report.Finding) int { return a.Site.Line - b.Site.Line })
		for _, f := range r.Findings {
			all = append(all, f.Fingerprint)
		}
		return all, got.status
	}
	before, _ := fingerprints(script)
	if distinct := slices.Compact(slices.Sorted(slices.Values(before))); len(distinct) != 10 {
		t.Fatalf("ten causes have the fingerprints %q", before)
	}
	edited := strings.Replace(script, "--edit", "\n\ncorpse() corpse() UNRELATED = {}\ngame:step(7)\n", 1)
	if after, _ := fingerprints(strings.ReplaceAll(edited, "\n", "\r\n")); !slices.Equal(before, after) {
		t.Errorf("an unrelated edit changed\n%q to\n%q", before, after)
	}
	for allowed, want := range map[int]int{9: 1, 10: 0} {
		if shown, status := fingerprints(edited, `--set=report.allow=["`+strings.Join(before[:allowed], `","`)+`"]`); status != want || len(shown) != 10 {
			t.Errorf("with %d allowed, %d are shown and the status is %d", allowed, len(shown), status)
		}
	}
}

func TestNamesStayTextInEveryFormat(t *testing.T) {
	t.Parallel()
	const leak = `local name = "</script><img src=x>]]>\"'&\0\27[2J\r\n\255\226\128\174"
local world = game:open(Level:extend(name))
local actor = world:spawn(Actor:extend(name), { name = name })
_G[name] = { [name] = actor } -- <img src=x> ]]>` + "\x1b[2J\xff" + `
game:on(name, function() return actor end)
actor:after(0, function() error(name) end)
game:step(2)
game:open(Level)
`
	folder := writeFiles(t, map[string]string{
		"é & co.lua":      leak,
		"é & co_spec.lua": "it('<img src=x>]]>\\27\\255', function()\n" + leak + "print(name) assert.equal(1, name) end)",
	})
	for _, command := range [][]string{{"check", "é & co.lua"}, {"test"}} {
		for _, format := range []string{"text", "json", "junit", "sarif", "html"} {
			got := sandbox(t, folder, append(command, "--format", format, "--output", "out")...)
			text := readText(t, filepath.Join(folder, "out"))
			isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
			sound := utf8.ValidString(text+got.stdout) && !strings.ContainsFunc(text+got.stdout, isControl) && strings.Contains(text, "img src=x")
			switch format {
			case "json", "sarif":
				sound = sound && json.Valid([]byte(text))
			case "junit":
				sound = sound && hasOnlyJUnitElements(text)
			case "html":
				sound = sound && !strings.Contains(text, "<img") && !strings.Contains(text, "</script")
			}
			if got.status != 1 || !sound {
				t.Errorf("%s as %s, status %d:\n%s", command[0], format, got.status, text)
			}
		}
	}
}

func TestABadSettingIsPlacedInARealFile(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"game/config.toml": "", "game/mods/m/init.lua": "", "game/mods/m/spec/a_spec.lua": "it('a', print)"})
	for _, command := range []string{"check", "hunt", "fix", "test"} {
		got := sandbox(t, folder, command, "game", "--set", "no.such=1", "--format", "sarif", "--output", command+".sarif")
		if text := readText(t, filepath.Join(folder, command+".sarif")); got.status != 2 || !strings.Contains(text, `"uri": "game/config.toml"`) {
			t.Errorf("%s: %s\n%s", command, got, text)
		}
	}
}

func hasOnlyJUnitElements(text string) bool {
	decoder := xml.NewDecoder(strings.NewReader(text))
	for {
		token, err := decoder.Token()
		if err != nil {
			return errors.Is(err, io.EOF)
		}
		start, isElement := token.(xml.StartElement)
		if isElement && !slices.Contains([]string{"testsuites", "testsuite", "testcase", "failure", "system-out"}, start.Name.Local) {
			return false
		}
	}
}
