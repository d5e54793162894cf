//go:build linux

package scripting_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func threadTime(b *testing.B) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// streamUntilQuit runs 60 frames a second and reports the slowest: by the clock, and in processor
// time, which leaves out what other programs take.
func streamUntilQuit(b *testing.B, files ...string) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var wall, processor []time.Duration
	for b.Loop() {
		r := newRig(b, defaultOptions(), files...)
		r.Game().Assets.SetStreaming(true)
		for !r.Game().QuitRequested() {
			start, used := time.Now(), threadTime(b)
			r.step(1)
			wall, processor = append(wall, time.Since(start)), append(processor, threadTime(b)-used)
			time.Sleep(time.Second/60 - time.Since(start))
		}
		r.endClean()
	}
	slices.Sort(wall)
	b.ReportMetric(float64(len(wall))/float64(b.N), "frames")
	b.ReportMetric(wall[len(wall)*99/100].Seconds()*1000, "p99-ms/frame")
	b.ReportMetric(slices.Max(wall).Seconds()*1000, "worst-ms/frame")
	b.ReportMetric(slices.Max(processor).Seconds()*1000, "worst-cpu-ms/frame")
}

func BenchmarkStreaming200Images(b *testing.B) {
	file := string(encodedImage(b, 1024))
	files := []string{"init.lua", `
		local paths = {}
		for i = 1, 200 do paths[i] = i .. ".png" end
		game:after(0, function()
		  game:load_assets(paths, function(_, images)
		    game:quit()
		    assert(images[200].width == 1024 and gc.count(Asset) == 200)
		  end)
		end)`}
	for i := range 200 {
		files = append(files, fmt.Sprint(i+1, ".png"), file)
	}
	streamUntilQuit(b, files...)
}

func BenchmarkStreamingLargeData(b *testing.B) {
	streamUntilQuit(b, "big.toml", strings.Repeat("[[row]]\nx = 1\nname = 'tree'\n", 50_000), "init.lua", `
		game:load_assets("big.toml", function(_, loaded)
		  game:quit()
		  assert(#loaded[1].data.row == 50000)
		end)`)
}
