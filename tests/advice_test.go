package tests

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestHelpNamesOnlyARemoverOfThatList(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ function, call, want, never string }{
		{"function M:removeJoint(j) self.joints[j] = nil end", "", "Remove each entry", "removeJoint"},
		{"function M:removeOld(i) table.remove(self.marks, i) end", "", "with lib:removeOld", "never ran"},
		{"function M:drop(i) self.marks[i] = nil end function M:removeOld(i) self:drop(i) end", "", "with lib:removeOld", "never ran"},
		{"function M:remove_marks(m) m.gone = true end", "", "with lib:remove_marks", "never ran"},
		{"function M:remove(m) m.gone = true end", "", "with lib:remove", "never ran"},
		{"function M:draw() table.remove(self.marks) end", "", "M:draw takes entries out, at lib.lua:3, but it never ran.", "with lib"},
		{"function M:draw() table.remove(self.marks) end", "lib:draw()", "Remove each entry", "never ran"},
	} {
		got := helpsFor(t, map[string]string{
			"lib.lua":  "local M = { marks = {}, joints = {} }\nfunction M:addMark(m) table.insert(self.marks, m) end\n" + c.function + "\nreturn M",
			"main.lua": "lib = require('lib') " + c.call + "\nfunction love.update() if love.math.random(10) == 1 then lib:addMark({}) end end",
		})
		if len(got) != 1 || !strings.Contains(got[0], c.want) || strings.Contains(got[0], c.never) {
			t.Errorf("%s: want %q and not %q, got %q", c.function, c.want, c.never, got)
		}
	}
}

func helpsFor(t *testing.T, files map[string]string) (helps []string) {
	t.Helper()
	r, _ := checkJSON(t, writeFiles(t, files))
	for _, f := range append(r.Findings, r.Warnings...) {
		helps = append(helps, f.Help)
	}
	return helps
}

func TestOtherCallersDoNotReadAsOneStack(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"a.lua": `kept = {}
		local function keep(a) table.insert(kept, a) a:destroy() end
		local function make() keep(game.world:spawn(Actor)) end
		game:open(Level)
		make()
		keep(game.world:spawn(Actor))
		make()`})
	got := sandbox(t, folder, "check", "a.lua", "--format", "html", "--output", "out.html")
	want := []string{"called from a.lua:3", "called from a.lua:5", "a.lua:3 is also called from a.lua:7", "also called from a.lua:6"}
	if diff := cmp.Diff(want, regexp.MustCompile(`(\S.*)?called from.*`).FindAllString(got.stdout, -1)); diff != "" {
		t.Error(diff, got)
	}
	if page := readText(t, filepath.Join(folder, "out.html")); strings.Count(page, "also called from here") != 2 {
		t.Error(page)
	}
}

func TestFixTriesNoEndPlayInALoveGame(t *testing.T) {
	t.Parallel()
	got := sandbox(t, writeFiles(t, map[string]string{"main.lua": `local all, Thing = {}, {}
		function removeThing(thing) all[thing] = nil end
		function Thing:init()
			all[#all + 1] = self
		end
		function love.load()
			local thing = {}
			Thing.init(thing)
			local _ = require("sandbox").expect_collected(thing, "Thing")
		end`}), "fix")
	if text := got.stdout + got.stderr; !strings.Contains(text, "with removeThing") || strings.Contains(text, "end_play") {
		t.Error(got)
	}
}
