package pattern

import (
	"fmt"
	"strings"
	"testing"
)

type exhausted struct{}

// steps is a budget of so many steps.
type steps int

func (s *steps) Spend(n int) {
	if *s -= steps(n); *s < 0 {
		panic(exhausted{})
	}
}

// search shows the first match and its captures, the error, or that the budget ran out.
func search(source, subject string, budget steps) (shown string) {
	defer func() {
		if cause := recover(); cause == (exhausted{}) {
			shown = "exhausted"
		} else if cause != nil {
			panic(cause)
		}
	}()
	var m Matcher
	p := Compile(source)
	found, err := m.Find(p, subject, 0, &budget)
	if err != nil {
		return err.Error()
	}
	if !found {
		return "none"
	}
	shown = "<" + subject[m.Start:m.End] + ">"
	for i := range p.Captures() {
		switch span, isPosition, err := m.Capture(i); {
		case err != nil:
			return err.Error()
		case isPosition:
			shown += fmt.Sprint(" ", span.Start)
		default:
			shown += " " + subject[span.Start:span.End]
		}
	}
	return shown
}

func examples() []struct{ pattern, subject, want string } {
	return []struct{ pattern, subject, want string }{
		{"", "abc", "<>"},
		{"b+", "abbc", "<bb>"},
		{"^b", "abc", "none"},
		{"a.-c", "abcbc", "<abc>"},
		{"a.*c", "abcbcd", "<abcbc>"},
		{"ab?b", "ab", "<ab>"},
		{"^%s*(.-)%s*$", "  a b ", "<  a b > a b"},
		{"()(a(b))()", "cab", "<ab> 1 ab b 3"},
		{"(['\"])(.-)%1", `x"it's"`, `<"it's"> " it's`},
		{"%b()", "a(b(c)d)e)", "<(b(c)d)>"},
		{"%b''", "a'b'c'", "<'b'>"},
		{"%f[%w]%l+%f[%W]", "THEm quick", "<quick>"},
		{"[]-]+", "a]-b", "<]->"},
		{"[^%d%s]+", "1 é2", "<é>"},
		{"a$b%.", "a$b.", "<a$b.>"},
		{"*a", "*a", "<*a>"},
		{"%z", "a\x00", "<\x00>"},
		{"()%1", "a", "none"},
		{"b[", "a", "none"},
		{"a[", "a", "malformed pattern (missing ']')"},
		{"a%", "a", "malformed pattern (ends with '%')"},
		{"(a", "a", "unfinished capture"},
		{"a)", "a", "invalid pattern capture"},
		{"(a%1)", "aa", "invalid capture index"},
		{"%fa", "a", "missing '[' after '%f' in pattern"},
		{"%b(", "a", "unbalanced pattern"},
		{strings.Repeat("()", 33), "a", "too many captures"},
	}
}

func TestExamples(t *testing.T) {
	for _, e := range examples() {
		if got := search(e.pattern, e.subject, 1000); got != e.want {
			t.Errorf("%q in %q: got %q, want %q", e.pattern, e.subject, got, e.want)
		}
	}
}

func TestRunawaysExhaustTheBudget(t *testing.T) {
	for source, subject := range map[string]string{
		strings.Repeat("a*", 30) + "b": strings.Repeat("a", 60),
		strings.Repeat(".-", 30) + "b": strings.Repeat("a", 60),
		"%b()":                         strings.Repeat("(", 1<<20),
		"(a*)%1b":                      strings.Repeat("a", 1<<20),
	} {
		if got := search(source, subject, 1e6); got != "exhausted" {
			t.Errorf("%q: got %.40q", source, got)
		}
	}
}

func TestLongPatterns(t *testing.T) {
	subject := strings.Repeat("a", 1<<20)
	if got := search(strings.Repeat("a?", 100_000), subject, 1e6); len(got) != 100_002 {
		t.Errorf("many choices: got %.40q", got)
	}
	if got := search(subject+"$", subject, 1e6); len(got) != len(subject)+2 {
		t.Errorf("long text: got %.40q", got)
	}
	if got := search(strings.Repeat(".", 1<<20), subject, 1e6); got != "pattern too complex" {
		t.Errorf("too many items: got %.40q", got)
	}
}

func TestFindPlain(t *testing.T) {
	period := "b" + strings.Repeat("a", 40)
	subject, budget := strings.Repeat(period, 100)+"c", steps(1e6)
	for _, text := range []string{"", "a", "c", "d", period + "c", period + "d", subject, subject + "c"} {
		if got, want := FindPlain(text, subject, 0, &budget), strings.Index(subject, text); got != want {
			t.Errorf("%.50q: got %d, want %d", text, got, want)
		}
	}
}

// FuzzFind checks that no input panics or hangs, and that skipping ahead misses no match.
func FuzzFind(f *testing.F) {
	for _, e := range examples() {
		f.Add(e.pattern, e.subject)
	}
	f.Fuzz(func(t *testing.T, source, subject string) {
		got := search(source, subject, 1e5)
		if source == "" || strings.ContainsAny(source[:1], "^*+-?") {
			return
		}
		// An empty set, repeated, matches nothing and turns the skipping off.
		want := search("[^%z%Z]*"+source, subject, 1e5)
		if got != want && got != "exhausted" && want != "exhausted" {
			t.Errorf("%q in %q: got %q, but %q without skipping", source, subject, got, want)
		}
	})
}

func BenchmarkWords(b *testing.B) {
	subject, p := strings.Repeat("the quick brown fox ", 500), Compile("(%a+) ")
	b.SetBytes(int64(len(subject)))
	var m Matcher
	for b.Loop() {
		budget := steps(1e9)
		for found, _ := m.Find(p, subject, 0, &budget); found; {
			found, _ = m.Find(p, subject, m.End, &budget)
		}
	}
}
