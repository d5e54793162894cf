package tests

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	engine "sandbox"
	"sandbox/internal/wasm"
)

// framePage holds a game as itch.io does, and loads it again when the server answers /reload.
const framePage = `<!DOCTYPE html><title>Frame</title><body style="margin: 0">
<iframe src="game/" style="position: fixed; border: 0; width: 640px; height: 360px"></iframe>
<script>fetch("reload").then(() => frames[0].location.reload())</script>`

// browse opens an exported folder in chromium, whose output has the page's console.
func browse(t *testing.T, site string) (s *playtest, reload func()) {
	t.Helper()
	chromium, reloading := program(t, "chromium"), make(chan struct{})
	pages := http.NewServeMux()
	pages.Handle("/game/", http.StripPrefix("/game", http.FileServer(http.Dir(site))))
	pages.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, framePage) })
	pages.HandleFunc("/reload", func(_ http.ResponseWriter, r *http.Request) {
		select {
		case <-reloading:
		case <-r.Context().Done():
		}
	})
	server := httptest.NewServer(pages)
	t.Cleanup(server.Close)

	// Chromium's helpers may write here for a moment after it has ended, which would fail t.TempDir.
	profile, err := os.MkdirTemp("", "sandbox-chromium")
	must(t, err)
	args := []string{
		"--kiosk", "--window-position=0,0", "--window-size=641,361", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
		"--enable-logging=stderr", "--test-type", "--mute-audio", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--user-data-dir=" + profile,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	s = newDisplay(t, 640, 360).startProgram(profile, nil, chromium, append(args, server.URL)...)
	t.Cleanup(func() {
		_ = s.command.Process.Signal(syscall.SIGTERM)
		s.wait()
		_ = os.RemoveAll(profile)
	})
	return s, func() { close(reloading) }
}

// The parts run in turn, and share one compilation for wasm.
func TestWeb(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the engine for wasm")
	}
	t.Parallel()
	out := t.TempDir()
	runIn(t, root, binary, "export", probedPlatformer(t), "--target", "web", "--out", out) // which builds the runtime
	site := filepath.Join(out, "fox-hop-web")

	t.Run("the runtime is under 6 MB with gzip", func(t *testing.T) {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, err := w.Write([]byte(readText(t, filepath.Join(site, "player.wasm"))))
		must(t, err)
		must(t, w.Close())
		if t.Logf("%d bytes", packed.Len()); packed.Len() >= 6e6 {
			t.Error("it is too large; see packages lean and wasm")
		}
	})

	t.Run("the platformer takes keys, and its save survives a reload", func(t *testing.T) {
		s, reload := browse(t, site)
		s.awaitOutput("title shows")
		s.xdotool("mousemove", "5", "5", "mousedown", "1", "mouseup", "1")
		s.winThePlatformer()
		reload()
		s.awaitOutput("best Fox 7")
	})

	t.Run("the arena shows a finding with --debug", func(t *testing.T) {
		// The runtime comes from a release's archive this time, as it does for an installed binary.
		runIn(t, root, "go", "run", "./cmd/release", "--target", "web", "--out", out)
		arena, err := filepath.Abs(root)
		must(t, err)
		s, _ := browse(t, export(t, arena, "--target", "web", "--debug", "--set", "mod.scoreboard.leaky=true", "--set", "report.grace=0.2",
			"--runtime", filepath.Join(out, "sandbox-"+engine.Version+"-web.zip")))
		s.awaitOutput("made with Sandbox")
		s.await("a zombie", func() bool {
			s.xdotool("mousemove", "600", "300", "click", "2", "key", "k")
			return countColor(s.picture(), image.Rect(200, 40, 440, 120), errorRed) > 200
		})
	})

	t.Run("a replay gives the same report", func(t *testing.T) {
		game, built := probedPlatformer(t), filepath.Join(out, "sandbox.wasm")
		must(t, os.WriteFile(filepath.Join(game, "mods", "probe", "init.lua"), []byte(tracingMod), 0o644))
		d := newDisplay(t, 320, 180)
		s := d.start(game, "run", "--record", "play.replay", "--saves", t.TempDir(), "--set", "window.pixel_scale=1", "--set", "report.grace=0.1")
		d.focus("Fox Hop")
		s.await("the hero", func() bool { d.xdotool("key", "Return"); return strings.Contains(s.soFar().stdout, "hero at") })
		d.xdotool("keydown", "Right", "keydown", "space")
		s.wait()

		// This is compiled and shrunk as a page's runtime is.
		args := slices.Concat([]string{"build"}, wasm.CompilerFlags(), []string{"-tags", "headless", "-o", built, "sandbox/cmd/sandbox"})
		build := exec.CommandContext(t.Context(), "go", args...)
		build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOFLAGS=-trimpath -buildvcs=false")
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		shrunk, err := wasm.Shrink([]byte(readText(t, built)))
		must(t, err)
		must(t, os.WriteFile(built, shrunk, 0o644))
		check := []string{"check", "--replay", "play.replay", "--format", "json"}
		support := filepath.Join(strings.TrimSpace(runIn(t, ".", "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
		node := d.startProgram(game, nil, "env", append([]string{"-i", program(t, "node"), support, built}, check...)...)
		want, got := sandbox(t, game, check...), node.wait()
		if !strings.Contains(want.stdout, `"zombie"`) || !strings.Contains(want.stderr, "hero at") || got != want {
			t.Errorf("under wasm: %s\nnatively: %s", got, want)
		}
	})
}

// tracingMod prints every digit of where the platformer's hero is, and leaks it. It also nests more calls than
// the stack of a browser, or of node, has room for.
const tracingMod = `
local Hero, Probe = require("hop.hero"), Subsystem:extend("Probe", { seen = 0 })
local function nest() string.gsub("a", ".", nest) end
for _ = 1, 2 do print(pcall(nest)) end -- the second time, Go's own stack has grown
function Probe:tick()
  local hero = game.world and game.world:actors(Hero)[1]
  if not hero or self.kept then return end
  self.seen = self.seen + 1
  print(("hero at %.17g %.17g, %.17g"):format(hero.x, hero.y, math.sin(hero.x) ^ 3 * math.exp(math.random())))
  if self.seen == 120 then
    self.kept = hero
    hero:destroy()
    self:after(0.5, function() game:quit() end)
  end
end
game:subsystem(Probe)
`
