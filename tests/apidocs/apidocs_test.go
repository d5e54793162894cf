package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"sandbox/scripting/luals"
)

func TestTheReferenceIsUpToDate(t *testing.T) {
	want, err := generate(luals.Definitions(), topics())
	if err != nil {
		t.Fatal(err)
	}
	paths, err := filepath.Glob(filepath.Join("..", "..", folder, "*"))
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		got[filepath.Base(path)] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	if diff := cmp.Diff(got, want); diff != "" {
		t.Errorf("%s is stale; run `go run ./tests/apidocs`, and delete any page that it does not write:\n%s", folder, diff)
	}
}

func generateOne(text string) (string, error) {
	pages, err := generate(fstest.MapFS{"door.lua": {Data: []byte(text)}}, []topic{{"doors", "Doors", "basics", []string{"door"}}})
	return pages["doors.md"], err
}

func TestAPageShowsWhatIsDefined(t *testing.T) {
	got, err := generateOne(`---@meta sandbox.door
-- Doors open.

---The way in.
---@type sandbox.Door
front = nil

---A way through.
---@class sandbox.Door
---@field state? "open"|"shut" How it stands.
local Door = {}

---Opens it.
---@generic T
---@param self T
---@param x number The push.
---@param y number The push.
---@param done? fun(self: T, keys: table<string, integer>): boolean Called at the end.
---@return T door The same door.
---@overload fun(self: sandbox.Door, push?: { x: number, y: number }, hard: boolean): sandbox.Door
function Door.open(self, x, y, done) end

return Door
`)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"# Doors\n\nDoors open.\n",
		"## Door\n\n`local Door = require(\"sandbox.door\")`\n\nA way through.\n\n| Field |",
		"## front\n\nThe way in.\n\nType: [`Door`](doors.md#door)\n",
		"| `state` | `\"open\"\\|\"shut\"?` | How it stands. |\n",
		"### `Door:open(x, y [, done])`\n\nOr `Door:open([push], hard)`.\n\nOpens it.\n",
		"- `x`, `y` (`number`): The push.\n",
		"- `done` (`fun(self: Door, keys: table<string, integer>): boolean`): Called at the end.\n",
		"- Returns `door` (`Door`): The same door.\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the page lacks %q:\n%s", want, got)
		}
	}
}

func TestWhatCannotBeShownIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"function f() end": "door.lua:3: f has no description",
		"---Runs.\n---@param x number\nfunction f(x) end": "door.lua:5: the parameter x of f has no description",
		"---@enum Side":      "door.lua:3: the reference cannot show @enum",
		"---@field x number": "door.lua:3: the field has no class",
	} {
		if _, err := generateOne("---@meta _\n\n" + text); err == nil || err.Error() != want {
			t.Errorf("%q gave %v, not %s", text, err, want)
		}
	}
	if _, err := generate(fstest.MapFS{"door.lua": {}}, nil); err == nil {
		t.Error("a file that is on no page was accepted")
	}
}
