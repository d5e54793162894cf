package tools

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/lifetime/report"
)

// A player uses the tools on a mod of one file, as the window would but with no display.
type player struct {
	*Tools
	t         *testing.T
	folder    string
	output    strings.Builder
	restarted []*report.Report
}

func play(t *testing.T, script string, sets ...string) *player {
	t.Helper()
	p := &player{t: t, folder: filepath.Join(t.TempDir(), "yard")}
	if err := os.Mkdir(p.folder, 0o755); err != nil {
		t.Fatal(err)
	}
	p.write("init.lua", script)
	canvas := &paint.Canvas{}
	s, err := playtest.Start(playtest.Options{
		Load:   func() (*project.Project, error) { return project.Load(p.folder, sets) },
		Output: &p.output, Canvas: canvas, OnReloadError: func(error) {},
		OnRestart: func(r *report.Report, _ string) { p.restarted = append(p.restarted, r) },
	})
	if err != nil {
		t.Fatal(err)
	}
	p.Tools = New(s, canvas)
	return p
}

func (p *player) write(file, text string) {
	p.t.Helper()
	if err := os.WriteFile(filepath.Join(p.folder, file), []byte(text), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

// save writes a file and plays until the screen shows some text.
func (p *player) save(file, text, awaited string) {
	p.t.Helper()
	p.write(file, text)
	for deadline := time.Now().Add(10 * time.Second); !p.sees(awaited) && time.Now().Before(deadline); p.ticks(1) {
		time.Sleep(5 * time.Millisecond)
		p.playtest.ReloadSaved(time.Now())
	}
	p.expect(awaited)
}

func (p *player) ticks(n int) {
	for range n {
		if !p.playtest.Paused {
			p.playtest.Step()
		}
		p.graphs = graphBudget{} // which goes by the wall clock
		p.Update(1.0 / 60)
		p.Draw(p.size)
	}
}

func (p *player) press(keys ...string) {
	for _, key := range keys {
		p.Press(key, false)
		p.ticks(1)
	}
}

func (p *player) enter(line string) {
	p.Type(line)
	p.press("return")
}

func (p *player) clickAt(at point) {
	p.Point(at, 0)
	p.press("mouse1")
}

// click clicks on the frontmost text that has a part.
func (p *player) click(part string) {
	p.t.Helper()
	p.expect(part)
	var last point
	for at, text := range p.sheet.Texts() {
		if strings.Contains(text, part) {
			last = at
		}
	}
	p.clickAt(last.Plus(point{X: 5, Y: 5}))
}

func (p *player) texts() (all []string) {
	for _, text := range p.sheet.Texts() {
		all = append(all, text)
	}
	return all
}

func (p *player) sees(part string) bool {
	return slices.ContainsFunc(p.texts(), func(text string) bool { return strings.Contains(text, part) })
}

func (p *player) expect(parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !p.sees(part) {
			p.t.Fatalf("%q is not among %q", part, p.texts())
		}
	}
}

func (p *player) expectNo(part string) {
	p.t.Helper()
	if p.sees(part) {
		p.t.Fatalf("%q is among %q", part, p.texts())
	}
}

func (p *player) end() *report.Report {
	p.t.Helper()
	r, err := p.playtest.End(playtest.Plainly)
	if err != nil {
		p.t.Fatal(err)
	}
	return r
}
