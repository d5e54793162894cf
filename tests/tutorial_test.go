package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var fencedBlock = regexp.MustCompile("(?ms)^```([a-z ]+)\n(.*?)^```$")

// A reader follows the tutorial in a folder of their own.
type reader struct {
	t      *testing.T
	folder string
}

func TestTutorial(t *testing.T) {
	t.Parallel()
	r := reader{t, t.TempDir()}
	for _, block := range fencedBlock.FindAllStringSubmatch(manual(t)["docs/tutorial.md"], -1) {
		switch kind, text := block[1], block[2]; kind {
		case "console":
			r.typeCommands(text)
		case "lua fragment":
			r.save(text)
		case "diff":
			r.edit(text)
		default:
			t.Fatalf("a reader cannot follow a block of %q", kind)
		}
	}
	t.Run("the editor agrees", func(t *testing.T) {
		for _, d := range diagnose(t, r.folder) {
			t.Error(d)
		}
	})
}

// typeCommands runs each line that starts with $. A command must succeed, unless `echo $?` follows it.
func (r *reader) typeCommands(text string) {
	var last outcome
	for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
		command, shown, _ := strings.Cut(step, "\n")
		if last.status != 0 && command != "echo $?" {
			break
		}
		switch words := strings.Fields(command); {
		case command == "echo $?":
			last = outcome{stdout: strconv.Itoa(last.status)}
		case words[0] == "cd":
			r.folder = filepath.Join(r.folder, words[1])
		case command == "sandbox run":
			r.play()
		case words[0] == "sandbox":
			last = sandbox(r.t, r.folder, words[1:]...)
		default:
			r.t.Fatalf("a reader cannot run %q", command)
		}
		r.compare(command, shown, last)
	}
	if last.status != 0 {
		r.t.Fatalf("in\n%s\n%s", text, last)
	}
}

// play is a subtest, so that the other steps still run where there is no display.
func (r *reader) play() {
	r.t.Run("sandbox run", func(t *testing.T) {
		if got := newDisplay(t, 960, 540).start(r.folder, "run", "--frames", "10").wait(); got.status != 0 {
			t.Error(got)
		}
	})
}

// compare looks for the lines that are shown, in order. Three dots stand for the rest of a line.
func (r *reader) compare(command, shown string, got outcome) {
	printed := strings.Split(got.stdout, "\n")
	for want := range strings.Lines(shown) {
		start, isCut := strings.CutSuffix(strings.TrimSuffix(want, "\n"), "...")
		if start == "" {
			continue
		}
		at := slices.IndexFunc(printed, func(line string) bool { return line == start || isCut && strings.HasPrefix(line, start) })
		if at < 0 {
			r.t.Fatalf("%s did not print %q\n%s", command, want, got)
		}
		printed = printed[at+1:]
	}
}

// fileNamedIn returns the file that a block's first line names after some dashes, and the other lines.
func (r *reader) fileNamedIn(text string) (name, rest string) {
	first, rest, _ := strings.Cut(text, "\n")
	return filepath.Join(r.folder, filepath.FromSlash(strings.TrimLeft(first, "- "))), rest
}

func (r *reader) save(text string) {
	name, _ := r.fileNamedIn(text)
	must(r.t, os.MkdirAll(filepath.Dir(name), 0o755))
	must(r.t, os.WriteFile(name, []byte(text), 0o644))
}

func (r *reader) edit(diff string) {
	name, hunk := r.fileNamedIn(diff)
	var before, after string
	for line := range strings.Lines(hunk) {
		if line == "\n" {
			line = " \n"
		}
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	text := readText(r.t, name)
	if strings.Count(text, before) != 1 {
		r.t.Fatalf("%s does not have these lines once:\n%s", name, before)
	}
	must(r.t, os.WriteFile(name, []byte(strings.Replace(text, before, after, 1)), 0o644))
}
