package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestLanguageServerAndEngineRefuseTheSame has each line flagged by the editor if and only if it fails.
func TestLanguageServerAndEngineRefuseTheSame(t *testing.T) {
	t.Parallel()
	withheld := []string{
		`io.open("a")`, `io.lines("a")`, `io.read()`, `io.stdin:read()`, `os.execute("a")`, `os.getenv("a")`, `os.remove("a")`,
		`string.dump(print)`, `debug.getlocal(1, 1)`, `table.unpack({})`, `table.pack()`, `package.searchpath("a", "b")`, `jit.off()`,
	}
	given := []string{
		`bit.band(1, 2)`, `table.move({}, 1, 1, 2)`, `require("table.new")(1, 1)`, `require("utf8").char(65)`, `coroutine.isyieldable()`,
		`load("return 1", "a", "t", {})`, `("a"):rep(2, ",")`, `os.time()`,
	}
	var script strings.Builder
	for _, expression := range slices.Concat(withheld, given) {
		script.WriteString("print(pcall(function() return " + expression + " end))\n")
	}
	folder := newProject(t, "--example", "none")
	must(t, os.WriteFile(filepath.Join(folder, "uses.lua"), []byte(script.String()), 0o644))
	found, printed := diagnose(t, folder), strings.Split(sandbox(t, folder, "check", "uses.lua").stdout, "\n")
	for i, expression := range slices.Concat(withheld, given) {
		flagged := slices.ContainsFunc(found, func(d diagnostic) bool { return d.line == i+1 })
		if refused := strings.Contains(printed[i], "is not available"); flagged != (i < len(withheld)) || refused != flagged {
			t.Errorf("%s: flagged is %t, and it prints %s", expression, flagged, printed[i])
		}
	}
}
