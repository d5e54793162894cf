package outline

import (
	"slices"
	"strings"
	"testing"

	"sandbox/lifetime/report"
)

const sample = `local count, Ship = 0, Actor:extend "Ship"
function Ship:fire(gun, ...) -- bang
  for i = 1, #gun do local count = i; use(count) end
  if count then self.last[#self.last + 1] = { at = gun.x, [gun] = 1 } elseif gun then goto done else return end
  repeat count = count - -1 until (count)
  ::done::
end
Ship.sink = function() table.insert(wrecks, 1, [[a
b]]) end`

func applied(f *File, edits ...report.Edit) string {
	slices.SortStableFunc(edits, func(a, b report.Edit) int { return a.Start - b.Start })
	text := f.Text
	for _, edit := range slices.Backward(edits) {
		text = text[:edit.Start] + edit.Text + text[edit.End:]
	}
	return text
}

func TestAFileIsReadTheSameHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{sample, "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"), strings.ReplaceAll(sample, "\n", "\r")} {
		f := Read("a.lua", text)
		var got []string
		for _, fn := range f.Functions {
			got = append(got, fn.FullName()+"("+strings.Join(fn.Parameters, " ")+")")
		}
		for _, store := range f.StoresOn(4) {
			got = append(got, f.Source(store.Key)+store.Name+"="+f.Word(store.Value.From))
		}
		got = append(got, f.Source(f.CallOn(8, "insert").Arguments[0]), f.CommentsOn(2)[0].Text, f.Wording(6))
		want := []string{"Ship:fire(gun ...)", "Ship.sink()", "#self.last + 1={", "at=gun", "gun=1", "wrecks", "-- bang", "Ship:fire :: done ::"}
		if !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	}
}

func TestUsesFollowScope(t *testing.T) {
	f := Read("a.lua", sample)
	var lines []int
	for _, use := range f.Uses(f.All(), "count", 1) {
		lines = append(lines, f.Tokens[use].Line)
	}
	if !slices.Equal(lines, []int{4, 5, 5, 5}) {
		t.Errorf("the file's count is used on lines %v", lines)
	}
}

func TestEditsKeepTheFilesStyle(t *testing.T) {
	f := Read("a.lua", "function a()\r\n\tone() -- why\r\nend\r\n\r\nfunction b() two() end\r\n")
	edits := []report.Edit{
		f.Append(f.Functions[0], "if x then", "\ty()", "end"), f.Prepend(f.Functions[1], "first()"),
		f.Define(f.Functions[1].Statement, "function c()", "three()"),
	}
	got := applied(f, append(edits, f.Unfold(edits)...)...)
	const want = "function a()\n\tone() -- why\n\tif x then\n\t\ty()\n\tend\nend\n\nfunction b()\n\tfirst()\n\ttwo()\nend\n\nfunction c()\n\tthree()\nend\n"
	if got != strings.ReplaceAll(want, "\n", "\r\n") {
		t.Errorf("got %q", got)
	}
}

func TestALineIsUnfoldedAroundWhatIsAddedToIt(t *testing.T) {
	f := Read("a.lua", "function a() if b then c() --[[why]] else d() end end -- note\n")
	edits := []report.Edit{f.After(f.CallOn(1, "c").Statement, "added()")}
	const want = "function a()\n  if b then\n    c()\n    added() --[[why]]\n  else\n    d()\n  end\nend -- note\n"
	if got := applied(f, append(edits, f.Unfold(edits)...)...); got != want {
		t.Errorf("got %q", got)
	}
}

// A script that no run has loaded is outlined too, and may be anything.
func TestBrokenSourceIsSurvived(t *testing.T) {
	for cut := range len(sample) {
		for _, text := range []string{sample[:cut], sample[cut:], sample[:cut] + sample[min(cut+7, len(sample)):]} {
			f := Read("a.lua", text)
			for _, store := range f.Stores() {
				f.Source(store.Value)
			}
			if slices.ContainsFunc(f.Statements, func(s *Statement) bool { return s.Len() <= 0 || s.To > len(f.Tokens) }) {
				t.Fatalf("a statement is outside %q", text)
			}
		}
	}
	if f := Read("a.lua", strings.Repeat("(", 1<<20)); len(f.Statements) != 1 {
		t.Errorf("%d statements", len(f.Statements))
	}
}
