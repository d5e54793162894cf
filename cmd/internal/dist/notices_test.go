package dist

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write "+NoticesName+" anew")

func TestNoticesAreCurrent(t *testing.T) {
	var want bytes.Buffer
	want.WriteString("This program is made with Sandbox, which has parts of Go and of these libraries in it.\n" +
		"Some are only in the builds for other systems.\n")
	licences := findLicences(t)
	for _, name := range slices.Sorted(maps.Keys(licences)) {
		text, err := os.ReadFile(licences[name])
		must(t, err)
		fmt.Fprintf(&want, "\n==== %s ====\n\n%s\n", name, bytes.TrimSpace(withoutReturns(text)))
	}
	if *update {
		must(t, os.WriteFile(NoticesName, want.Bytes(), 0o644))
	} else if !bytes.Equal(withoutReturns(notices), want.Bytes()) {
		t.Errorf("%s is not that of the libraries in go.mod; run `go generate ./cmd/internal/dist`", NoticesName)
	}
}

func withoutReturns(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r"), nil) }

// findLicences returns the licence files of all that is in any target's binary, by their paths in their modules.
func findLicences(t *testing.T) map[string]string {
	clone := CloneAround(".")
	goRoot, err := clone.goRoot(t.Context())
	must(t, err)
	found := map[string]string{"Go": filepath.Join(goRoot, "LICENSE")}
	const format = "{{if and .Module (not .Module.Main)}}{{.ImportPath}}\t{{.Module.Path}}\t{{.Module.Dir}}\n{{end}}"
	for _, target := range Targets() {
		list, err := clone.goTool(t.Context(), target, "list", "-deps", "-f", format, target.program())
		must(t, err)
		for line := range strings.Lines(list) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			imported, module, top := fields[0], fields[1], fields[2]
			if !addLicences(t, found, module, top) {
				t.Errorf("%s has no licence", module)
			}
			// A package may have come from elsewhere, with a licence of its own.
			for ; imported != module; imported = path.Dir(imported) {
				folder := filepath.Join(top, strings.TrimPrefix(imported, module))
				if addLicences(t, found, imported, folder); imported == "golang.org/x/image/font/gofont" {
					found[imported] = filepath.Join(folder, "ttfs", "README")
				}
			}
		}
	}
	return found
}

var licenceFile = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice)([-_][^.]*)?(\.md|\.txt)?$`)

func addLicences(t *testing.T, found map[string]string, name, folder string) (hasOne bool) {
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			found[name+"/"+entry.Name()], hasOne = filepath.Join(folder, entry.Name()), true
		}
	}
	return hasOne
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
