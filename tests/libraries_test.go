package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// installedLua is where Debian's lua-* packages put their modules.
const installedLua = "/usr/share/lua/5.1"

// modWithLibraries returns the folder of a mod that has a copy of each installed module.
func modWithLibraries(t *testing.T, script string, patterns ...string) string {
	t.Helper()
	files := map[string]string{"init.lua": script}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(filepath.Join(installedLua, pattern))
		if len(paths) == 0 {
			missing(t, "the Lua module "+pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			files[strings.TrimPrefix(path, installedLua+"/")] = string(text)
		}
	}
	return writeFiles(t, files)
}

func TestLibrariesPrintWhatTheyDoOnLua(t *testing.T) {
	folder := modWithLibraries(t, `
local heap = require("binaryheap").minUnique()
for i = 1, 50 do heap:insert((i * 37) % 101, "job" .. i) end
heap:update("job7", -1)
for _ = 1, 3 do print(heap:pop()) end

local queue = require("fifo")()
for i = 1, 5 do queue:push(i) end
queue:insert(2, "x")
print(queue:pop(), queue:remove(3), queue:peek(), queue:length())

local class, List, Set = require("pl.class"), require("pl.List"), require("pl.Set")
local stringx, tablex, pretty, seq = require("pl.stringx"), require("pl.tablex"), require("pl.pretty"), require("pl.seq")
local Animal = class()
function Animal:_init(name) self.name = name end
local Cat = class(Animal)
function Cat:_init(name) self:super(name .. "!") end
print(Cat("Tom").name, Cat("Tom"):is_a(Animal))
print(List({ 3, 1, 2 }):sort():map("|x| x * 2"), List.range(1, 10, 3):reverse(), Set({ 1, 2 }) * Set({ 2, 3 }))
print(stringx.split("a b  c"), stringx.title("hello world"), stringx.center("x", 7, "*"))
print(tablex.deepcompare(tablex.deepcopy({ a = { 1 } }), { a = { 1 } }), seq.sum(seq.range(1, 100)))
print(pretty.write(pretty.read("{ 1, 2, { name = 'x' } }"), ""))
print(require("pl.template").substitute("# for i = 1, 2 do\n$(i * n)\n# end\n", { n = 21 }))
print(table.concat(require("pl.comprehension").new()("x^2 for x = 1, 4")(), ","))
for kind, text in require("pl.lexer").lua("x = 1.5 .. 'a'") do io.write(kind, ":", text, " ") end
print(require("pl.OrderedMap")({ { z = 1 }, { a = 2 } }))
`, "binaryheap.lua", "fifo.lua", "pl/*.lua")
	want := runIn(t, folder, program(t, "lua5.1"), "init.lua")
	if _, got := checkJSON(t, folder, "--frames", "0"); got.status != 0 || got.stderr != want {
		t.Errorf("want:\n%s\ngot %s", want, got)
	}
}

func TestALeakThroughALibraryShowsTheModsLine(t *testing.T) {
	for file, c := range map[string]struct{ pattern, make, store string }{
		"binaryheap.lua": {"binaryheap.lua", `require("binaryheap").minHeap(function() return false end)`, "insert(actor)"},
		"fifo.lua":       {"fifo.lua", `require("fifo")()`, "push(actor)"},
		"pl/List.lua":    {"pl/*.lua", `require("pl.List")()`, "append(actor)"},
	} {
		r, got := checkJSON(t, modWithLibraries(t, "local seen = "+c.make+`
game:on("actor_spawned", function(actor)
  seen:`+c.store+`
end)
game:after(0, function() for _ = 1, 5 do game.world:spawn(Actor):destroy() end end)
game:open(Level:extend("Arena"))`, c.pattern))
		if len(r.Findings) != 1 {
			t.Fatalf("%s: %s", file, got)
		}
		if f := r.Findings[0]; f.Site.File != file || f.Count != 5 || f.Caller == nil || f.Caller.File != "init.lua" || f.Caller.Line != 3 {
			t.Errorf("%s: %s", file, got)
		}
	}
}
