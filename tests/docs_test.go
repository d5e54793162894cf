package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// manual returns the text of the README and of each page, by its path from the repository's root.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil {
		t.Fatal(err)
	}
	deeper, err := filepath.Glob(filepath.Join(root, "docs", "*", "*.md"))
	must(t, err)
	pages := map[string]string{}
	for _, path := range slices.Concat(paths, deeper, []string{filepath.Join(root, "README.md")}) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.ToSlash(path[len(root)+1:])] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return pages
}

// A block marked `lua` is a whole script, and is run as a case. One marked `lua fragment` is not.
var luaBlock = regexp.MustCompile("(?ms)^```lua\n(.*?)^```$")

func TestExamplesInTheManual(t *testing.T) {
	for page, text := range manual(t) {
		for _, at := range luaBlock.FindAllStringSubmatchIndex(text, -1) {
			t.Run(fmt.Sprintf("%s:%d", page, 1+strings.Count(text[:at[0]], "\n")), func(t *testing.T) {
				t.Parallel()
				runCase(t, filepath.Join(writeFiles(t, map[string]string{"example.lua": text[at[2]:at[3]]}), "example.lua"))
			})
		}
	}
}

// Nothing runs a fragment, so one may not say what it prints.
func TestFragmentsInTheManualClaimNoOutput(t *testing.T) {
	fragment := regexp.MustCompile("(?ms)^```lua fragment\n(.*?)^```$")
	for page, text := range manual(t) {
		for _, block := range fragment.FindAllString(text, -1) {
			if strings.Contains(block, "-->") {
				t.Errorf("%s: make this a whole script, or drop its arrow:\n%s", page, block)
			}
		}
	}
}

var (
	link    = regexp.MustCompile(`\]\(([^)#: ]*)(?:#([^)]+))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notSlug = regexp.MustCompile(`[^a-z0-9_ -]`)
)

func TestLinksInTheManual(t *testing.T) {
	pages := manual(t)
	for page, text := range pages {
		for _, match := range link.FindAllStringSubmatch(luaBlock.ReplaceAllString(text, ""), -1) {
			target := page
			if match[1] != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(page), match[1]))
			}
			if _, err := os.Stat(filepath.Join(root, target)); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if match[2] != "" && !hasAnchor(pages[target], match[2]) {
				t.Errorf("%s: %s has no heading #%s", page, target, match[2])
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	pages := manual(t)
	for page := range pages {
		// The API has an index of its own, which is generated.
		if page != "README.md" && !strings.HasPrefix(page, "docs/api/") && !strings.Contains(pages["README.md"], "("+page+")") {
			t.Errorf("the README does not link to %s", page)
		}
	}
}

func hasAnchor(text, anchor string) bool {
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		if strings.ReplaceAll(notSlug.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

var readmeReport = regexp.MustCompile("(?s)```console\n\\$ go run ./cmd/sandbox ([^\n]*)\n(.*?)```")

func TestTheReadmeShowsARealReport(t *testing.T) {
	reports := readmeReport.FindAllStringSubmatch(manual(t)["README.md"], -1)
	if reports == nil {
		t.Fatal("the README shows no command with its output")
	}
	for _, shown := range reports {
		if diff := cmp.Diff(shown[2], sandbox(t, root, strings.Fields(shown[1])...).stdout); diff != "" {
			t.Errorf("(-README +real):\n%s", diff)
		}
	}
}
