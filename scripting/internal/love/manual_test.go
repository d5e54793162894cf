package love_test

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"sandbox/scripting/internal/engine"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/options"
	"sandbox/world"
)

var update = flag.Bool("update", false, "rewrite the table in docs/reference/love-rules.md")

// supportTable has a row for each module, and for each type that has anything missing. The other types share a row.
func supportTable(catalog []core.Entry) string {
	byOwner := map[string][]core.Entry{}
	for _, entry := range catalog {
		byOwner[entry.Owner] = append(byOwner[entry.Owner], entry)
	}
	var modules, types strings.Builder
	var complete []string
	completeMethods := 0
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		working, exceptions := describe(byOwner[owner])
		row := fmt.Sprintf("| %s | %d | %s |\n", owner, working, exceptions)
		switch {
		case strings.HasPrefix(owner, "love"):
			modules.WriteString(row)
		case exceptions != "":
			types.WriteString(row)
		default:
			complete, completeMethods = append(complete, owner), completeMethods+working
		}
	}
	return "| Module or type | Working | Exceptions |\n|---|---|---|\n" + modules.String() + types.String() +
		fmt.Sprintf("| %s | %d | |\n", strings.Join(complete, ", "), completeMethods)
}

func describe(entries []core.Entry) (working int, exceptions string) {
	names := map[string][]string{}
	for _, entry := range entries {
		switch entry.Support {
		case core.Supported:
			working++
		case core.Ignored:
			names["no effect, since "+entry.Why] = append(names["no effect, since "+entry.Why], entry.Name)
		case core.Refused:
			names["refused, since "+entry.Why] = append(names["refused, since "+entry.Why], entry.Name)
		}
	}
	var sentences []string
	for _, why := range slices.Sorted(maps.Keys(names)) {
		sentences = append(sentences, strings.Join(names[why], ", ")+": "+why+".")
	}
	return working, strings.Join(sentences, " ")
}

func newEngine(t *testing.T, files fstest.MapFS, output io.Writer) *engine.Engine {
	t.Helper()
	e, err := engine.New(options.Options{
		Game: world.Config{TickRate: 60, MaxObjects: 1000}, Output: output, Reloadable: true,
		Mods: []options.Mod{{Name: "game", Dir: ".", Files: files, Love: true}},
		Limits: options.Limits{
			Instructions: 1e6, DriverInstructions: 1e6, Memory: 1 << 26, StringSize: 1 << 20, AssetSize: 1 << 20,
			CallDepth: 100, CoroutineDepth: 10, EventDepth: 10, SourceSize: 1 << 20, SourceNesting: 100, ImageSize: 1024,
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestTheManualListsWhatIsSupported(t *testing.T) {
	e := newEngine(t, fstest.MapFS{}, io.Discard)
	const file, start, end = "../../../docs/reference/love-rules.md", "<!-- support -->\n", "<!-- /support -->"
	page, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(page), start)
	listed, after, _ := strings.Cut(rest, end)
	want := "\n" + supportTable(e.Love.Catalog()) + "\n"
	if *update {
		if err := os.WriteFile(file, []byte(before+start+want+end+after), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, listed); diff != "" {
		t.Errorf("docs/reference/love-rules.md is out of date; run this test with -update:\n%s", diff)
	}
}
