package scripting_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"sandbox/scripting"
	"sandbox/world"
)

func encodedImage(t testing.TB, side int) []byte {
	t.Helper()
	picture, random := image.NewNRGBA(image.Rect(0, 0, side, side)), rand.New(rand.NewPCG(1, 1))
	for i := range picture.Pix {
		picture.Pix[i] = byte(i/4%side + random.IntN(2))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// A slowDisk notes each image that is opened, and takes half a second over it.
type slowDisk struct {
	fstest.MapFS
	lock   sync.Mutex
	opened []string
}

func (d *slowDisk) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, ".png") {
		d.lock.Lock()
		d.opened = append(d.opened, name)
		d.lock.Unlock()
		time.Sleep(time.Second / 2)
	}
	return d.MapFS.Open(name)
}

// onSlowDisk runs a script among the images a.png to d.png, with one worker.
func onSlowDisk(t *testing.T, script string) (*rig, *slowDisk) {
	t.Helper()
	processors := runtime.GOMAXPROCS(2)
	t.Cleanup(func() { runtime.GOMAXPROCS(processors) })
	disk := &slowDisk{MapFS: fstest.MapFS{
		"init.lua": {Data: []byte(script)}, "set.toml": {Data: []byte("hard = { c = 'c.png', d = 'd.png' }")},
	}}
	for _, name := range []string{"a", "b", "c", "d"} {
		disk.MapFS[name+".png"] = &fstest.MapFile{Data: encodedImage(t, 2)}
	}
	r, options := &rig{t: t, output: &strings.Builder{}}, defaultOptions()
	options.Output, options.Mods = r.output, []scripting.Mod{{Name: "demo", Dir: "mods/demo", Files: disk}}
	var err error
	if r.Engine, err = scripting.New(options); err == nil {
		err = r.LoadMods()
	}
	if err != nil {
		t.Fatal(err)
	}
	return r, disk
}

// stream runs frames a tenth of a second apart, and fails if one takes any of the test's fake time.
func (r *rig) stream(frames int) {
	r.Game().Assets.SetStreaming(true)
	for range frames {
		time.Sleep(time.Second / 10)
		synctest.Wait()
		start := time.Now()
		if r.step(1); time.Since(start) > 0 {
			r.t.Errorf("frame %d waited for a file", r.Game().Stage.Frame)
		}
	}
}

func TestWorkersShareLoadsAndGoByPriority(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, disk := onSlowDisk(t, `assets.request("a.png")`)
		synctest.Wait()
		r.expect(`assets.request({ "demo:a.png", "demo:b.png", "demo:c.png" }):reset()`, "")
		r.expect(`assets.request("demo:d.png"):cancel()`, "")
		r.expect(`assets.request("demo:c.png", nil, 1):reset()`, "")
		r.stream(30)
		if want := []string{"a.png", "c.png", "b.png"}; !slices.Equal(disk.opened, want) {
			t.Errorf("opened %v, want %v", disk.opened, want)
		}
		r.endClean()
	})
}

func TestReplayRepeatsTheFramesOfLoads(t *testing.T) {
	const frames, script = 18, `
		gc.on_create(function(asset) print(game.frame, asset.name, object_id(asset)) end)
		local first = assets.request({ "a.png", "set.toml" }, function() print(game.frame, "done") end)
		assets.soft("b.png"):load_async(function() print("never in time") end, -1)
		game:every(0, function() print(first:progress()) end)`
	synctest.Test(t, func(t *testing.T) {
		var arrivals []world.Arrival
		played, _ := onSlowDisk(t, script)
		played.Game().Assets.OnArrive = func(a world.Arrival) { arrivals = append(arrivals, a) }
		played.stream(frames)
		played.Game().Assets.Close()
		if len(arrivals) < 3 || arrivals[0].Frame == arrivals[len(arrivals)-1].Frame || strings.Contains(played.output.String(), "done") {
			t.Fatalf("the run should end in the middle of loads spread over frames: %v", arrivals)
		}

		replayed, _ := onSlowDisk(t, script)
		replayed.Game().Assets.Follow(arrivals, frames)
		replayed.step(frames)
		if diff := cmp.Diff(played.output.String(), replayed.output.String()); diff != "" {
			t.Errorf("(-played +replayed):\n%s", diff)
		}
		if replayed.step(1); !strings.Contains(replayed.output.String(), "19\tdone") {
			t.Errorf("what is left should finish once the schedule ends:\n%s", replayed.output)
		}
		replayed.endClean()
	})
}

// A synctest bubble fails if a goroutine is left in it.
func TestEndDropsLoadsAndWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, disk := onSlowDisk(t, `assets.request({ "a.png", "b.png", "c.png" }, print)`)
		synctest.Wait()
		r.endClean()
		if len(disk.opened) != 1 || r.output.Len() > 0 {
			t.Errorf("opened %v and printed %q", disk.opened, r.output)
		}
	})
}

func TestReloadLoadsHardDefaultsForExistingObjects(t *testing.T) {
	r := reloadable(t, "a.toml", "n = 1", "b.toml", "n = 2", "init.lua", `
		local Tree = Object:extend("Tree", { kind = assets.hard("a.toml"), seeds = { assets.hard("a.toml") } })
		tree = Tree:new()`)
	r.mustEdit("init.lua", "a.toml", "b.toml")
	r.expect(`mods.demo.tree.kind.data.n + mods.demo.tree.seeds[1].data.n`, "4")
	if err := r.edit("init.lua", "b.toml", "lost.toml"); err == nil {
		t.Error("a reload that names a missing file should fail")
	}
	r.expect(`mods.demo.tree.kind.data.n`, "2")
	r.endClean()
}

func TestLongChainOfHardReferences(t *testing.T) {
	const length = 3000
	files := []string{"init.lua", ""}
	for i := range length {
		files = append(files, fmt.Sprint(i, ".toml"), fmt.Sprintf("hard.next = '%d.toml'", i+1))
	}
	r := newRig(t, defaultOptions(), files...)
	_, err := r.Eval(`assets.soft("demo:0.toml"):load()`)
	if text := fmt.Sprint(err); !strings.Contains(text, "there is no file mods/demo/3000.toml") || len(text) > 400 {
		t.Errorf("the error should be short and name the missing file: %.500s", text)
	}
	r.files["3000.toml"] = &fstest.MapFile{}
	r.expect(`assets.soft("demo:0.toml"):load() and gc.count(Asset)`, "3001")
	r.endClean()
}
