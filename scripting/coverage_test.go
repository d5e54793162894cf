package scripting_test

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"sandbox/scripting"
)

func covered(t *testing.T, script string) *scripting.Engine {
	t.Helper()
	e, err := scripting.New(defaultOptions())
	if err != nil {
		t.Fatal(err)
	}
	e.Cover()
	if err := e.RunDriver(fstest.MapFS{"a.lua": {Data: []byte(script)}}, "a.lua"); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestCoverageCountsEachBranch(t *testing.T) {
	const script = `local n = 0
for i = 1, 10 do
  if i > 7 then
    n = n + 1
  elseif i > 99 then
    n = "never"
  end
end
assert(loadstring("return 'loaded'")() and n == 3)`
	e := covered(t, script)
	most := map[int]int{}
	for block, count := range e.Coverage() {
		if block.File != "a.lua" {
			t.Errorf("a block in %q", block.File)
		}
		most[block.Line] = max(most[block.Line], count)
	}
	for line, want := range map[int]int{3: 10, 4: 3, 5: 7, 6: 0, 9: 1} {
		if most[line] != want {
			t.Errorf("line %d ran %d times, want %d", line, most[line], want)
		}
	}
	if !maps.Equal(maps.Collect(e.Coverage()), maps.Collect(covered(t, script).Coverage())) {
		t.Error("another engine names or counts the blocks differently")
	}
}

func TestStringConstantsIncludeFunctionsNeverCalled(t *testing.T) {
	got := covered(t, `local function f(key) return key == "f5" or key.name end`).StringConstants()
	if want := []string{"f5", "name"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
