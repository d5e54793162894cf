package tests

import (
	"bufio"
	"bytes"
	wire "encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A display is an X server with no screen behind it, which lasts for one test.
type display struct {
	t   *testing.T
	env []string
	// screen is the file in which the server keeps its pixels.
	screen string
}

func newDisplay(t *testing.T, width, height int) *display {
	t.Helper()
	program(t, "xdotool")
	folder := t.TempDir()
	server := exec.Command(program(t, "xvfb-run"), "--auto-servernum",
		"--server-args", fmt.Sprintf("-screen 0 %dx%dx24 -noreset -fbdir %s", width, height, folder),
		"sh", "-c", `echo "DISPLAY=$DISPLAY"; echo "XAUTHORITY=$XAUTHORITY"; cat`)
	lifeline, err := server.StdinPipe()
	must(t, err)
	output, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		_ = lifeline.Close() // which ends cat, and so the server
		_ = server.Wait()
	})
	d := &display{t: t, env: os.Environ(), screen: filepath.Join(folder, "Xvfb_screen0")}
	// With no sound devices, a test is silent, and no plugin of ALSA's writes to standard error.
	d.env = append(d.env, "ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+filepath.Join(folder, "none"))
	lines := bufio.NewScanner(output)
	for range 2 {
		if !lines.Scan() {
			t.Fatal("xvfb-run did not start")
		}
		d.env = append(d.env, lines.Text())
	}
	return d
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A playtest is the binary, running on a display.
type playtest struct {
	*display
	command *exec.Cmd
	// logs is the folder of the files stdout and stderr.
	logs string
}

func (d *display) start(folder string, args ...string) *playtest {
	d.t.Helper()
	return d.startProgram(folder, nil, binary, args...)
}

// startProgram is start for any program, with more in its environment.
func (d *display) startProgram(folder string, env []string, program string, args ...string) *playtest {
	d.t.Helper()
	s := &playtest{d, exec.CommandContext(d.t.Context(), program, args...), d.t.TempDir()}
	create := func(name string) *os.File {
		file, err := os.Create(filepath.Join(s.logs, name))
		must(d.t, err)
		d.t.Cleanup(func() { _ = file.Close() })
		return file
	}
	s.command.Dir, s.command.Env, s.command.Stdout, s.command.Stderr = folder, slices.Concat(d.env, env), create("stdout"), create("stderr")
	must(d.t, s.command.Start())
	return s
}

func (s *playtest) soFar() outcome {
	return outcome{readText(s.t, filepath.Join(s.logs, "stdout")), readText(s.t, filepath.Join(s.logs, "stderr")), s.command.ProcessState.ExitCode()}
}

func (s *playtest) wait() outcome {
	defer time.AfterFunc(patience, func() { _ = s.command.Process.Kill() }).Stop()
	_ = s.command.Wait() // the status is in the outcome
	return s.soFar()
}

func (s *playtest) await(what string, happened func() bool) {
	s.t.Helper()
	if !eventually(happened) {
		s.t.Fatalf("waited in vain for %s\n%s", what, s.soFar())
	}
}

func (s *playtest) awaitOutput(text string) {
	s.t.Helper()
	s.await(strconv.Quote(text), func() bool { return strings.Contains(s.soFar().stdout+s.soFar().stderr, text) })
}

// awaitColor waits until an area of the screen has some of a colour, or has none.
func (s *playtest) awaitColor(what string, area image.Rectangle, rgb uint32, present bool) {
	s.t.Helper()
	s.await(what, func() bool { return countColor(s.picture(), area, rgb) > 0 == present })
}

func (d *display) xdotool(args ...string) string {
	d.t.Helper()
	command := exec.CommandContext(d.t.Context(), "xdotool", args...)
	command.Env = d.env
	output, err := command.CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %s: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// focus does a window manager's job: it puts the window of that title at the top left, with the keyboard.
func (d *display) focus(title string) (id string) {
	d.t.Helper()
	id = d.xdotool("search", "--sync", "--onlyvisible", "--name", "^"+title+"$")
	d.xdotool("windowmove", id, "0", "0", "windowfocus", "--sync", id)
	return id
}

func (d *display) click(x, y int) {
	d.t.Helper()
	d.xdotool("mousemove", strconv.Itoa(x), strconv.Itoa(y), "click", "1")
}

// picture reads the screen, which is in the format of xwd.
func (d *display) picture() image.Image {
	d.t.Helper()
	file, err := os.ReadFile(d.screen)
	must(d.t, err)
	var header struct{ Size, _, _, _, Width, Height, _, _, _, _, _, _, BytesPerLine, _, _, _, _, _, _, Colors uint32 }
	must(d.t, wire.Read(bytes.NewReader(file), wire.BigEndian, &header))
	const bytesPerColor = 12
	return bgrImage{&image.RGBA{
		Pix: file[header.Size+bytesPerColor*header.Colors:], Stride: int(header.BytesPerLine),
		Rect: image.Rect(0, 0, int(header.Width), int(header.Height)),
	}}
}

type bgrImage struct{ *image.RGBA }

func (b bgrImage) At(x, y int) color.Color {
	c := b.RGBAAt(x, y)
	return color.RGBA{c.B, c.G, c.R, 0xff}
}

func colorAt(picture image.Image, x, y int) uint32 {
	r, g, b, _ := picture.At(x, y).RGBA()
	return r>>8<<16 | g>>8<<8 | b>>8
}

func countColor(picture image.Image, area image.Rectangle, rgb uint32) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if colorAt(picture, x, y) == rgb {
				n++
			}
		}
	}
	return n
}
