package api

import (
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"sandbox/lifetime/snapshot"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// luaSnapshot is gc.snapshot. Without a folder it writes nothing, so a script can keep its calls.
func (b *gcAPI) luaSnapshot(c *vm.Call) int {
	const extension, longestName = ".heapsnapshot", 200
	name := strings.TrimSuffix(c.String(1), extension)
	unfit := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && !strings.ContainsRune(" ._-", r)
	}
	if !filepath.IsLocal(name) || name[0] == '.' || len(name) > longestName || strings.ContainsFunc(name, unfit) {
		c.ArgError(1, "a plain file name expected, of letters, digits, spaces, '.', '_' and '-', got "+object.QuoteKey(c.Arg(1)))
	}
	folder := b.Options.Snapshots
	if folder == "" {
		return c.Return(vm.Nil, vm.String("no snapshot was written: give a folder with --snapshots DIR"))
	}
	graph := b.Heap.Graph()
	// Enough to end a loop of snapshots, and little enough to allow one of the largest heap.
	const costOfFile, costOfVertex = 500_000, 2
	b.M.Spend(costOfFile + costOfVertex*graph.Len())
	b.Check(os.MkdirAll(folder, 0o755))
	b.Check(snapshot.Save(filepath.Join(folder, name+extension), graph))
	return c.Return(vm.String(name + extension))
}
