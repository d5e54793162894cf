package tests

import (
	"maps"
	"strings"
	"testing"
)

const caveMap = `<map orientation="orthogonal" class="cave.lua" width="4" height="3" tilewidth="16" tileheight="16">
 <properties><property name="gravity" type="float" value="500"/></properties>
 <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tiles.png"/>
  <tile id="1" type="Grass"><properties><property name="solid" type="bool" value="false"/></properties></tile>
 </tileset>
 <layer name="ground" width="4" height="3">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <data encoding="csv">0,0,0,0, 2,0,0,0, 1,1,2147483649,0</data>
 </layer>
 <objectgroup name="things">
  <object id="1" type="hero.lua" name="hero" x="4" y="0" width="8" height="8"/>
  <object id="2" type="Coin" x="40" y="8"><point/><properties><property name="worth" type="int" value="5"/></properties></object>
  <object id="3" type="Unknown" x="1" y="1"/>
  <object id="4" x="48" y="20" width="16" height="4"><properties><property name="solid" value="true"/></properties></object>
 </objectgroup>
</map>`

func checkWithMap(t *testing.T, script string, more map[string]string) outcome {
	files := map[string]string{
		"a.lua": script, "maps/cave.tmx": caveMap, "tiles.png": readText(t, root+"/internal/tilemap/testdata/sheet.png"),
		"cave.lua": `return Level:extend("Cave", { classes = { Coin = Actor:extend("Coin") } })`,
		"hero.lua": `local Hero = Actor:extend("Hero")
			function Hero:init() self:add_component(require("sandbox.character"), { w = self.w, h = self.h, gravity = 500 }) end
			return Hero`,
	}
	maps.Copy(files, more)
	return sandbox(t, writeFiles(t, files), "check", "a.lua")
}

func expectPrinted(t *testing.T, got outcome, want string) {
	t.Helper()
	if !strings.HasPrefix(got.stdout, want) || got.status != 0 {
		t.Errorf("want\n%s\ngot %s", want, got)
	}
}

func TestAMapIsALevelWithSolidTilesAndActors(t *testing.T) {
	t.Parallel()
	expectPrinted(t, checkWithMap(t, `
		local world = game:open("maps/cave.tmx")
		local level, hero = world.level, world:find("hero")
		local ground = level.map:layer("ground")
		game:step(60)
		print(level.gravity, hero.x, hero.y, world:actors(level.classes.Coin)[1].worth, #world:actors())
		print(ground:get_tile(2, 2))
		print(select(2, level.map:tile_properties(2)), level.map:cell_at(33, 17))
		print((select(3, world:raycast(56, 0, 56, 40))))
		print(ground:set_tile(0, 2, 0), ground:set_tile(9, 9, 1), level.asset.kind, level.asset.data.layers[2].objects[3].class)
		game:step(30)
		print(hero.y > 48)
		game:open("maps/cave.tmx")
		print((game.world.level.map:layer("ground"):get_tile(0, 2)))
	`, nil), "500\t8\t28\t5\t4\n1\ttrue\tfalse\tfalse\nGrass\t2\t1\n20\ntrue\tfalse\tmap\tUnknown\ntrue\n1\n")
}

func TestAFaultyMapNamesItsLine(t *testing.T) {
	t.Parallel()
	for want, text := range map[string]string{
		"maps/cave.tmx:1: the map is isometric": strings.Replace(caveMap, "orthogonal", "isometric", 1),
		"maps/cave.tmx:3":                       strings.Replace(caveMap, "tiles.png", "lost.png", 1),
		"maps/cave.tmx:11":                      strings.Replace(caveMap, `"hero.lua"`, `"cave.lua"`, 1),
	} {
		if got := checkWithMap(t, `game:open("maps/cave.tmx")`, map[string]string{"maps/cave.tmx": text}); !strings.Contains(got.stderr, want) {
			t.Errorf("want %s in %s", want, got)
		}
	}
}

func TestJSONCSVAndTextAreData(t *testing.T) {
	t.Parallel()
	expectPrinted(t, checkWithMap(t, `
		local function data(path) return assets.soft(path):load().data end
		local list, rows = data("a.json"), data("b.csv")
		print(list[1].name, list[2], list[3], #rows, rows[1][1], rows[2][1], rows[2][2], data("c.txt") == "é\n", data("d.tsv")[1][2])
		for _, path in ipairs({ "bad.json", "bad.csv" }) do print((select(2, pcall(data, path)):match("bad%.%a+:%d"))) end
	`, map[string]string{
		"a.json": "\ufeff[{\"name\": \"é\"},\r\nnull, 1.5]", "b.csv": "\ufeffname,id\r\n\"a,b\",007\r\n", "c.txt": "\xff\xfe\xe9\x00\r\x00\n\x00",
		"d.tsv": "a\tb", "bad.json": "{\n\"a\": 1,\n}", "bad.csv": "a\n\"b",
	}), "é\tnil\t1.5\t2\tname\ta,b\t007\ttrue\tb\nbad.json:3\nbad.csv:2\n")
}

func TestAMapWithANumberForANameHasItsBasesClass(t *testing.T) {
	t.Parallel()
	got := checkWithMap(t, `
		local level = game:open("maps/1.tmx").level
		print(level.name)
		game:every(1, function() return level end)
		game:open(Level)`, map[string]string{"maps/1.tmx": caveMap})
	if !strings.HasPrefix(got.stdout, "1\n") || !strings.Contains(got.stdout, "the Cave") || strings.Contains(got.stdout, "the 1") {
		t.Error(got)
	}
}

func TestClassesWithShortNamesLoadWithTheirMap(t *testing.T) {
	t.Parallel()
	const coin = `Actor:extend("Coin", { picture = assets.hard("coin.png") })`
	files := map[string]string{
		"coin.png": readText(t, root+"/internal/tilemap/testdata/sheet.png"),
		"cave.lua": `return Level:extend("Cave", { classes = { Coin = ` + coin + ` } })`,
	}
	got := checkWithMap(t, `
		game:open(Level).level:load_assets({ "maps/cave.tmx" }, function(_, loaded) game:open(loaded[1]) end)
		game:step(60)
		print(game.world.level.name)`, files)
	if expectPrinted(t, got, "cave\n"); strings.Contains(got.stdout, "sync-load") {
		t.Error(got)
	}
	// A class that the map meets only as it spawns is blamed on the map's object.
	files["cave.lua"] = `return Level:extend("Cave")`
	got = checkWithMap(t, `
		local map, level = assets.soft("maps/cave.tmx"):load(), game:open(Level).level
		game:after(0, function() level:spawn(require("sandbox.tile_map"), { map = map, classes = { Coin = `+coin+` } }) end)
		game:step(2)`, files)
	if !strings.Contains(got.stdout, "sync-load") || !strings.Contains(got.stdout, "--> maps/cave.tmx:12") {
		t.Error(got)
	}
}
