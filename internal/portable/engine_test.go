package portable

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const top = "../.."

// engineFolders hold the code whose results a script can observe.
func engineFolders() []string {
	return []string{"actors", "internal", "lifetime", "scripting", "world"}
}

// engineSources returns the lines of each file, by its path from the top of the repository.
func engineSources(t *testing.T) map[string][]string {
	sources := map[string][]string{}
	files := os.DirFS(top)
	for _, folder := range engineFolders() {
		err := fs.WalkDir(files, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(files, path)
			sources[path] = strings.Split(string(text), "\n")
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return sources
}

func TestTheEngineCallsNoInexactFunctionOfPackageMath(t *testing.T) {
	inexact := regexp.MustCompile(`\b(math\.(A?(?i:sin|cos|tan)h?|Sincos|Atan2|Exp(2|m1)?|Log(2|10|1p)?|Pow|Hypot|Cbrt|Erf\w*|Gamma|Lgamma)|(Norm|Exp)Float64)\b`)
	for path, lines := range engineSources(t) {
		for i, line := range lines {
			code, _, _ := strings.Cut(line, "//")
			if call := inexact.FindString(code); call != "" && !strings.HasPrefix(code, "func exactPow(") {
				t.Errorf("%s:%d: %s differs between processors; use package portable", path, i+1, call)
			}
		}
	}
}

func TestTheCompilerFusesNothingInTheEngine(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the engine for arm64")
	}
	sources := engineSources(t)
	// With the command too, this is also the check that Sandbox compiles for macOS.
	args := []string{"build", "-trimpath", "-gcflags=all=-dwarf=false", "-gcflags=sandbox/...=-S -dwarf=false", "./cmd/sandbox"}
	for _, folder := range engineFolders() {
		args = append(args, "./"+folder+"/...")
	}
	build := exec.Command("go", args...)
	build.Dir, build.Env = top, append(os.Environ(), "GOOS=darwin", "GOARCH=arm64", "CGO_ENABLED=0")
	assembly, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, assembly[max(len(assembly)-2000, 0):])
	}
	fused := regexp.MustCompile(`\((?:sandbox/)?(\S+\.go):(\d+)\)\tFN?M(?:ADD|SUB)[DS]\t`)
	unwanted, wanted := map[string]bool{}, 0
	for line := range strings.Lines(string(assembly)) {
		if !strings.Contains(line, "\tFM") && !strings.Contains(line, "\tFNM") {
			continue
		}
		if match := fused.FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[2])
			switch lines := sources[match[1]]; {
			case number > len(lines): // It is in the command, or in a library's function that was inlined.
			case strings.Contains(lines[number-1], "math.FMA("):
				wanted++
			default:
				unwanted[match[1]+":"+match[2]] = true
			}
		}
	}
	if wanted == 0 {
		t.Error("this package's own calls of math.FMA were not found, so the assembly was not understood")
	}
	for _, place := range slices.Sorted(maps.Keys(unwanted)) {
		t.Errorf("%s: arm64 fuses a product with a sum; write float64(a*b)+c, and float64(a/2)+c", place)
	}
}
