package tests

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"sandbox/lifetime/report"
)

// leakThenSay makes a zombie, and prints when it has been found.
const leakThenSay = `
held = Object:extend("Ghost"):new()
held:destroy()
game:after(7, function() print("ready") end)
`

const noLimits = "limits={instructions=1e15, driver_instructions=1e15}"

// interrupt runs the binary with --output, does something to it when it has printed "ready", and
// returns what is then in the file, which held an earlier report.
func interrupt(t *testing.T, folder string, act func(*exec.Cmd, io.Closer), args ...string) (saved string, status int) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send signals here")
	}
	file := filepath.Join(t.TempDir(), "report")
	must(t, os.WriteFile(file, []byte("stale"), 0o644))
	ctx, stop := context.WithTimeout(t.Context(), patience)
	defer stop()
	command := exec.CommandContext(ctx, binary, append(args, "--output", file)...)
	output, err := command.StdoutPipe()
	must(t, err)
	command.Dir, command.Stderr = folder, command.Stdout
	must(t, command.Start())
	for lines := bufio.NewScanner(output); lines.Text() != "ready"; {
		if !lines.Scan() {
			t.Fatal("it never became ready")
		}
	}
	act(command, output)
	_, _ = io.Copy(io.Discard, output) // act may have closed it
	_ = command.Wait()                 // the status is returned
	return readText(t, file), command.ProcessState.ExitCode()
}

func sending(t *testing.T, signal os.Signal) func(*exec.Cmd, io.Closer) {
	return func(command *exec.Cmd, _ io.Closer) { must(t, command.Process.Signal(signal)) }
}

func wantReportSoFar(t *testing.T, saved string, status int, kinds ...report.Kind) {
	t.Helper()
	var r report.Report
	if err := json.Unmarshal([]byte(saved), &r); err != nil || !r.Interrupted || len(r.Findings) != len(kinds) || status == 0 {
		t.Fatalf("want %v in an interrupted report, got status %d and\n%s", kinds, status, saved)
	}
	for i, kind := range kinds {
		if r.Findings[i].Kind != kind {
			t.Errorf("finding %d is a %s, want %s", i, r.Findings[i].Kind, kind)
		}
	}
}

func TestASignalWritesTheReportSoFar(t *testing.T) {
	for name, c := range map[string]struct {
		script string
		signal os.Signal
	}{
		"between frames":     {"", os.Interrupt},
		"on a hang-up":       {"", syscall.SIGHUP},
		"in a stuck driver":  {"game:step(400) print('ready') while true do end", os.Interrupt},
		"in a stuck frame":   {"game:after(7, function() while true do end end)", syscall.SIGTERM},
		"in a driver's step": {"game:step(2e9)", syscall.SIGTERM},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := writeFiles(t, map[string]string{"a.lua": leakThenSay + c.script})
			saved, status := interrupt(t, folder, sending(t, c.signal),
				"check", "a.lua", "--frames", "2000000000", "--format", "json", "--set", noLimits, "--profile", "a.pprof")
			if wantReportSoFar(t, saved, status, report.Zombie); status != 1 || readText(t, filepath.Join(folder, "a.pprof")) == "" {
				t.Errorf("status %d, or no profile", status)
			}
		})
	}
}

func TestEveryFormatSaysThatARunWasInterrupted(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"a.lua": `print("ready") game:step(2e9)`})
	for format, want := range map[string]string{
		"text": "interrupted after", "json": `"interrupted": true`, "html": "interrupted after",
		"junit": `<failure message="interrupted after`,
	} {
		saved, status := interrupt(t, folder, sending(t, syscall.SIGTERM), "check", "a.lua", "--format", format)
		if !strings.Contains(saved, want) || strings.Contains(saved, "clean") || status != 2 {
			t.Errorf("%s: status %d\n%s", format, status, saved)
		}
	}
}

func TestAClosedPipeLosesNoReport(t *testing.T) {
	t.Parallel()
	leave := func(_ *exec.Cmd, output io.Closer) { must(t, output.Close()) }
	folder := writeFiles(t, map[string]string{"a.lua": leakThenSay + `game:after(8, function() game:every(1, function() print(("x"):rep(1e4)) end) end)`})
	saved, status := interrupt(t, folder, leave, "check", "a.lua", "--format", "json", "--frames", "2000000000")
	wantReportSoFar(t, saved, status, report.Zombie)
	if saved, status = interrupt(t, folder, leave, "check", "a.lua", "--frames", "2000"); status != 1 || !strings.Contains(saved, "(2,000 frames") {
		t.Errorf("a short run did not finish: status %d\n%s", status, saved)
	}
}

func TestInterruptedSpecsNameTheOneThatWasRunning(t *testing.T) {
	t.Parallel()
	// A spec's prints are kept for its result, so the sign that it has begun is a snapshot.
	folder := writeFiles(t, map[string]string{"a_spec.lua": `it("hangs", function() gc.snapshot("begun") while true do end end)`})
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send signals here")
	}
	var stdout bytes.Buffer
	command := exec.CommandContext(t.Context(), binary, "test", "--snapshots", ".", "--set", noLimits)
	command.Dir, command.Stdout = folder, &stdout
	must(t, command.Start())
	if !eventually(func() bool {
		written, _ := filepath.Glob(filepath.Join(folder, "*.heapsnapshot"))
		return written != nil
	}) {
		t.Fatal("the spec never began")
	}
	must(t, command.Process.Signal(syscall.SIGTERM))
	_ = command.Wait() // the status is checked below
	if got := stdout.String(); command.ProcessState.ExitCode() != 2 || !strings.Contains(got, "pending hangs") || !strings.Contains(got, "interrupted after") {
		t.Errorf("status %d\n%s", command.ProcessState.ExitCode(), got)
	}
}

func TestAnErrorReplacesTheStaleReport(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file, text, place string
		args              []string
	}{
		{"g/mods/m/init.lua", "\nlocal = 1", "mods/m/init.lua", []string{"check", "g"}},
		{"g/mods/m/init.lua", "\nlocal = 1", "mods/m/init.lua", []string{"hunt", "g"}},
		{"g/config.toml", "\n[gam]", "g/config.toml", []string{"check", "g"}},
		{"g/config.toml", "\n[gam]", "g/config.toml", []string{"test", "g"}},
		{"g/a_spec.lua", "\nlocal = 1", "a_spec.lua", []string{"test", "g"}},
	} {
		files := map[string]string{"g/config.toml": "", "g/mods/m/init.lua": "", "g/a_spec.lua": "it('', function() end)", "r.json": "stale"}
		files[c.file] = c.text
		folder := writeFiles(t, files)
		got := sandbox(t, folder, append(c.args, "--format", "json", "--output", "r.json")...)
		saved := readText(t, filepath.Join(folder, "r.json"))
		if got.status != 2 || !strings.Contains(saved, `"file": "`+c.place+`"`) || !strings.Contains(saved, `"line": 2`) {
			t.Errorf("%v with a bad %s: %s\n%s", c.args, c.file, got, saved)
		}
	}
	folder := writeFiles(t, map[string]string{"a.lua": leakThenSay + "game:step(500) error('late')"})
	got := sandbox(t, folder, "check", "a.lua", "--format", "json", "--output", "r.json")
	wantReportSoFar(t, readText(t, filepath.Join(folder, "r.json")), got.status, report.Zombie, report.ScriptError)
}

func TestAStuckWindowStillWritesItsReportAndReplay(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"a.lua": leakThenSay + "game:step(420) game:after(0, function() print('stuck') while true do end end)"})
	s := newDisplay(t, 320, 200).start(folder, "run", "a.lua", "--format", "json", "--record", "a.replay", "--set", noLimits)
	s.awaitOutput("stuck")
	must(t, s.command.Process.Signal(syscall.SIGTERM))
	got := s.wait()
	wantReportSoFar(t, got.stdout, got.status, report.Zombie)
	if replay := readText(t, filepath.Join(folder, "a.replay")); !strings.Contains(replay, "frames = 421") {
		t.Error(replay)
	}
}
