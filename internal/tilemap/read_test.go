package tilemap

import (
	"io/fs"
	"math"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"sandbox/internal/geom"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sourceOf(files fs.FS) Source {
	return Source{ReadFile: func(name string) ([]byte, error) { return fs.ReadFile(files, name) }, MaxBytes: 1 << 22}
}

func readFrom(t testing.TB, files fs.FS, name string) *Map {
	t.Helper()
	text, err := fs.ReadFile(files, name)
	must(t, err)
	m, err := Read(name, text, sourceOf(files))
	must(t, err)
	return m
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Errorf("%s:\n%s", what, diff)
	}
}

func TestPropertiesHaveTheirTypesAndPassDownFromGroups(t *testing.T) {
	m := readFrom(t, os.DirFS("testdata"), "features.tmx")
	expect(t, "the map's", m.Properties, Properties{
		"gravity": 1.5, "music": "sounds/cave.ogg", "sky": []any{0.0, 0.0, 1.0, 1.0}, "story": "two\nlines",
	})
	expect(t, "the layer's", m.Layer("flips").Properties, Properties{"solid": true})
	expect(t, "a packed cell", m.Layer("hidden").Grid.At(7, 3), 5)
}

func TestObjectsInheritFromTemplatesAndTiles(t *testing.T) {
	objects := readFrom(t, os.DirFS("testdata"), "objects.tmx").Layers[0].Objects
	coin, turned, path, zone := objects[0], objects[1], objects[2], objects[3]
	expect(t, "the coin", []any{coin.Name, coin.Class, coin.Cell, coin.Center, coin.At, coin.Properties},
		[]any{"gold", "Coin", Cell(8), geom.Point{X: 20, Y: 20}, Position{"objects.tmx", 5}, Properties{"worth": 10.0, "shiny": true}})
	expect(t, "the turned one", []any{turned.Center, turned.Angle}, []any{geom.Point{X: 40, Y: 40}, math.Pi / 2})
	expect(t, "the path", []any{path.Shape, path.Center, path.Points}, []any{Polyline, geom.Point{X: 4, Y: 6}, []geom.Point{{}, {X: 10, Y: -2.5}}})
	expect(t, "the zone", []any{zone.Shape, zone.Class, zone.Center}, []any{Ellipse, "Zone", geom.Point{X: 25, Y: 25}})
}

func TestAnimatedTilesFollowTheirDurations(t *testing.T) {
	m := readFrom(t, os.DirFS("testdata"), "features.tmx")
	layout := NewLayout(m, []Size{{8, 16}, {19, 19}})
	for seconds, x := range map[float64]float64{0: 1, 0.099: 1, 0.1: 10, 0.399: 10, 0.45: 1} {
		expect(t, "the frame's left edge", layout.cellPiece(4, seconds).Part.X, x)
	}
}

const infiniteMap = `{"orientation": "orthogonal", "type": "map", "infinite": true, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "a.png"}],
"layers": [{"type": "tilelayer", "parallaxx": 0.5, "chunks": [
	{"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 2]}, {"x": 4, "y": 3, "width": 1, "height": 1, "data": [1]}]}]}`

func TestOnlyCellsInViewAreDrawnAndParallaxShiftsThem(t *testing.T) {
	m := readFrom(t, fstest.MapFS{"a.tmj": {Data: []byte("\ufeff" + strings.ReplaceAll(infiniteMap, "\n", "\r\n"))}}, "a.tmj")
	var places []geom.Point
	NewLayout(m, []Size{{16, 8}}).Draw(m.Layers[0], &m.Layers[0].Grid, View{Area: geom.Rect{X: -30, Y: -10, W: 20, H: 20}}, func(p Piece) {
		places = append(places, p.At.Apply(geom.Point{}))
	})
	expect(t, "places", places, []geom.Point{{X: -26, Y: -8}, {X: -18, Y: -8}})
}

func TestFaultsNameTheFileTheLineAndTheCause(t *testing.T) {
	const head = "<map orientation='orthogonal' tilewidth='8' tileheight='8'>\n"
	const layer = head + "<tileset firstgid='2'/><layer width='2' height='1'>\n"
	files := fstest.MapFS{"bad.tsx": {Data: []byte("<tileset>\n\n<tile id='x'/></tileset>")}}
	for text, want := range map[string]string{
		"":                                    "a.tmx:1: the file has no XML in it",
		"<tileset/>":                          `a.tmx:1: a map from Tiled was expected, but this is a "tileset"`,
		"<map orientation='isometric'/>":      "a.tmx:1: the map is isometric, and only orthogonal maps are supported",
		head + "<layer>":                      "a.tmx:2: unexpected EOF",
		head + strings.Repeat("<group>", 200): "a.tmx:2: it is nested too deeply",
		head + "<tileset firstgid='1' source='../a.tsx'/></map>":                       `a.tmx:2: "../a.tsx" is outside the mod`,
		head + "<tileset firstgid='1' source='none.tsx'/></map>":                       "a.tmx:2: cannot read its tileset: open none.tsx",
		head + "<tileset firstgid='1' source='bad.tsx'/></map>":                        `bad.tsx:3: id must be a number`,
		head + "<layer width='90000' height='90000'><data/></layer></map>":             "a.tmx:2: unpacked, the map takes more than 4194304 bytes (limits.asset_size)",
		layer + "<data encoding='csv'>2</data></layer></map>":                          "a.tmx:3: the layer has 1 tiles, but its size calls for 2",
		layer + "<data encoding='csv'>2,1</data></layer></map>":                        "a.tmx:3: tile 1 is in none of the map's tilesets",
		layer + "<data encoding='base64' compression='zstd'/></layer></map>":           "a.tmx:3: layers compressed with zstd are not supported",
		layer + "<data encoding='base64' compression='zlib'>AAAA</data></layer></map>": "a.tmx:3: the layer's data is damaged",
		"{\"orientation\":\n\"orthogonal\",\n\"layers\": [}":                           "a.tmj:3: invalid character '}'",
		"{\"orientation\": \"hexagonal\"}":                                             "a.tmj:1: the map is hexagonal",
	} {
		name, _, _ := strings.Cut(strings.Replace(want, "bad.tsx", "a.tmx", 1), ":")
		if _, err := Read(name, []byte(text), sourceOf(files)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.80q gave %v, want %s", text, err, want)
		}
	}
}

func TestInheritedPropertiesCountForEachObject(t *testing.T) {
	text := "<map orientation='orthogonal' tilewidth='8' tileheight='8'><tileset firstgid='1'><tile id='0'><properties>" +
		"<property name='a' type='list'>" + strings.Repeat("<item/>", 1000) + "</property></properties></tile></tileset>" +
		"<objectgroup>" + strings.Repeat("<object gid='1'/>", 1000) + "</objectgroup></map>"
	if _, err := Read("a.tmx", []byte(text), sourceOf(fstest.MapFS{})); err == nil || !strings.Contains(err.Error(), "limits.asset_size") {
		t.Errorf("a million values gave %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"features.tmx", "objects.tmx"} {
		text, err := os.ReadFile("testdata/" + name)
		must(f, err)
		f.Add("a.tmx", text)
	}
	f.Add("a.tmj", []byte(infiniteMap))
	f.Fuzz(func(t *testing.T, name string, text []byte) {
		m, err := Read(name, text, sourceOf(os.DirFS("testdata")))
		if err != nil {
			return
		}
		sizes := make([]Size, len(m.Images))
		for i := range sizes {
			sizes[i] = Size{19, 19}
		}
		for _, layer := range m.Layers {
			NewLayout(m, sizes).Draw(layer, &layer.Grid, View{Area: geom.Rect{W: 99, H: 99}, Seconds: 1}, func(p Piece) {
				if p.Image < 0 || p.Image >= len(sizes) {
					t.Fatalf("a piece has image %d of %d", p.Image, len(sizes))
				}
			})
		}
	})
}
